//! The bounds on friends.

use super::{befriend, friends_of};
use crate::ids::PlayerId;
use crate::store::tests::{begin, fresh, write};

#[test]
fn a_game_of_1000_stores_two_entries_a_player_and_makes_friends_of_neighbours() {
    let (store, _folder) = fresh();
    let players: Vec<_> = (1..=1000).map(PlayerId).collect();
    write(&store, |txn| befriend(txn, &players));
    let (mut txn, totals) = (begin(&store), 1);
    assert_eq!(txn.scan(&Default::default()).count(), 2 * players.len() + totals);
    assert_eq!(friends_of(&txn, PlayerId(1)).unwrap(), players[1..50]);
    befriend(&mut txn, &players).unwrap();
    assert!(!txn.has_written(), "the same players again cost no write");
}

#[test]
fn a_player_keeps_the_friends_of_their_latest_100_circles_and_200_at_most() {
    let (store, _folder) = fresh();
    let (mut txn, me) = (begin(&store), PlayerId(0));
    for friend in (1..=100).chain([1; 200]).chain([101]) {
        befriend(&mut txn, &[me, PlayerId(friend)]).unwrap();
    }
    let friends = friends_of(&txn, me).unwrap();
    assert_eq!((friends.len(), &friends[..2]), (100, &[PlayerId(101), PlayerId(1)][..]));
    assert!(!friends.contains(&PlayerId(2)) && friends_of(&txn, PlayerId(2)).unwrap().is_empty());

    for class in 1..=5 {
        let pupils = (0..49).map(|pupil| PlayerId(class * 1000 + pupil));
        befriend(&mut txn, &pupils.chain([me]).collect::<Vec<_>>()).unwrap();
    }
    assert_eq!(friends_of(&txn, me).unwrap().len(), 200);
}
