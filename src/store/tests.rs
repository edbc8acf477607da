//! The store on a real folder.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::fs;
use std::time::Duration;

use rand::rngs::StdRng;
use rand::{Rng, SeedableRng};
use tempfile::TempDir;

use super::key::{Prefix, pack};
use super::records::Record;
use super::totals::TotalsFile;
use super::*;
use crate::ids::{ChatId, Player, PlayerId};
use crate::time::{DAY, Moment};

pub fn fresh() -> (Store, TempDir) {
    let folder = TempDir::new().unwrap();
    (Store::open(folder.path()).unwrap(), folder)
}

/// A transaction for a feature's tests. It is never committed.
pub fn begin(store: &Store) -> Txn<'_> {
    store.database.begin()
}

pub fn write(store: &Store, work: impl FnOnce(&mut Txn) -> Result<()>) {
    let mut txn = store.database.begin();
    work(&mut txn).unwrap();
    txn.commit().unwrap();
}

fn name(txn: &mut Txn, id: i64, name: &str) -> Result<()> {
    txn.update_player(&Player { id: PlayerId(id), name: name.into() }, |record| {
        record.name = name.into()
    })
}

fn exported(store: &Store) -> String {
    let mut bytes = Vec::new();
    store.export(&mut bytes).unwrap();
    String::from_utf8(bytes).unwrap()
}

#[test]
fn ranks_equal_places_in_a_sorted_list_as_players_come_move_and_go() {
    ranks_equal_places(&[0, 1, 2, 3]);
}

#[test]
fn and_so_they_do_with_scores_at_the_edges_of_bands() {
    ranks_equal_places(&[0, 63, 64, 65, 127, 128, 4095, 4096, 4160, 8192, 5_999_999_999, u64::MAX]);
}

fn ranks_equal_places(scores: &[u64]) {
    let (store, _folder) = fresh();
    let (board, mut rng) = (Board::World(None), StdRng::seed_from_u64(24));
    let mut model: Vec<Row> = Vec::new();
    for at in (0..3000).map(Moment) {
        let row = Row {
            board,
            player: PlayerId(rng.random_range(-5..120)),
            score: scores[rng.random_range(0..scores.len())],
            at,
        };
        if rng.random_ratio(1, 5) {
            write(&store, |txn| txn.unplace(board, row.player));
            model.retain(|old| old.player != row.player);
        } else {
            write(&store, |txn| txn.place(row));
            model.retain(|old| old.player != row.player || old.score == row.score);
            if model.iter().all(|old| old.player != row.player) {
                model.push(row);
            }
        }
        if at.0 % 100 == 99 {
            model.sort_by_key(|row| (Reverse(row.score), row.at));
            let txn = store.database.begin();
            assert_eq!(txn.rows(board).collect::<Result<Vec<_>>>().unwrap(), model);
            assert_eq!(txn.size_of(board).unwrap(), model.len() as u64);
            for (row, rank) in model.iter().zip(1..) {
                assert_eq!(txn.rank_on(board, row.player).unwrap(), Some(rank));
            }
        }
    }

    write(&store, |txn| model.iter().try_for_each(|row| txn.unplace(board, row.player)));
    let left = store.database.totals().contents;
    assert_eq!(left, Default::default(), "an empty board leaves no index behind");
}

#[test]
fn the_boards_of_format_1_are_counted_once_however_often_they_are_opened() {
    let folder = TempDir::new().unwrap();
    let old = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/bot/format_1/data");
    files::copy_folder(&old, folder.path()).unwrap();
    for _ in 0..2 {
        let store = Store::open(folder.path()).unwrap();
        let txn = store.database.begin();
        let rows = txn.scan(&Prefix::Rows.key()).map(|entry| Row::decode(entry.unwrap()).unwrap());
        let rows: Vec<Row> = rows.collect();
        assert!(rows.len() > 5);
        for rows in rows.chunk_by(|one, other| one.board == other.board) {
            assert_eq!(txn.size_of(rows[0].board).unwrap(), rows.len() as u64);
            for (row, rank) in rows.iter().zip(1..) {
                assert_eq!(txn.rank_on(row.board, row.player).unwrap(), Some(rank));
            }
        }
    }
}

#[test]
fn a_board_whose_migration_was_cut_short_is_counted_whole_at_the_next_start() {
    const PLAYERS: u64 = 5500;
    let (store, folder) = fresh();
    let board = Board::World(None);
    // An entry that cannot be read stops the migration before its last commit.
    let obstacle = Prefix::Format1Tallies.key().name("zzz");
    write(&store, |txn| {
        txn.write(&obstacle, "");
        // Format 1's entries, as far as a rank reads them.
        for score in 0..PLAYERS {
            txn.write(&Prefix::Format1Tallies.key().name(board).number(!score), pack([1, 1]));
            if score % 1000 == 0 {
                txn.write(&board::pointer(board, PlayerId(score as i64)), pack([score, 1]));
            }
        }
        Ok(())
    });
    assert!(tier::migrate(&store.database).is_err());
    assert!((1..PLAYERS).contains(&store.read(None, |txn| txn.size_of(board)).unwrap()));
    write(&store, |txn| txn.erase_all(&obstacle));
    drop(store);

    let store = Store::open(folder.path()).unwrap();
    let txn = store.database.begin();
    assert_eq!(txn.size_of(board).unwrap(), PLAYERS);
    for score in (0..PLAYERS).step_by(1000) {
        assert_eq!(txn.rank_on(board, PlayerId(score as i64)).unwrap(), Some(PLAYERS - score));
    }
}

#[test]
fn one_groups_rows_are_not_those_of_a_group_whose_id_starts_alike() {
    let (store, _folder) = fresh();
    let week = Some(Moment(0).day().monday());
    let row = |chat, week| Row {
        board: Board::Group(ChatId(chat), week),
        player: PlayerId(1),
        score: 10,
        at: Moment(0),
    };
    let rows = [row(-10, None), row(-10, week), row(-100, None), row(-100, week)];
    write(&store, |txn| rows.into_iter().try_for_each(|row| txn.place(row)));
    assert_eq!(store.read(None, |txn| txn.rows_of_group(ChatId(-10))).unwrap(), rows[..2]);
}

#[test]
fn a_snapshot_sees_none_of_the_writes_made_while_it_is_read() {
    let (store, _folder) = fresh();
    write(&store, |txn| (0..600).try_for_each(|id| name(txn, id * 2, "before")));

    let mut seen = Vec::new();
    let snapshot = store.database.snapshot();
    let visit = |(_, json): database::Entry| {
        let record: PlayerRecord = serde_json::from_slice(&json)?;
        write(&store, |txn| {
            txn.delete::<PlayerRecord>(PlayerId(record.id.0 + 700))?;
            name(txn, record.id.0 + 601, "new")?;
            name(txn, record.id.0 + 600, "changed")
        });
        seen.push((record.id.0, record.name.to_string()));
        Ok(())
    };
    snapshot.for_each(&PlayerRecord::keys(), visit).unwrap();
    assert_eq!(seen, (0..600).map(|id| (id * 2, "before".to_owned())).collect::<Vec<_>>());
}

#[tokio::test]
async fn a_job_that_panics_writes_nothing_and_harms_no_other() {
    let (store, _folder) = fresh();
    let (writer, _failure) = store.writer().unwrap();
    writer.reserve().await.unwrap().queue(Urgency::Soon, None, |txn| name(txn, 1, "kept"), drop);
    let half_done = |txn: &mut Txn| -> Result<()> {
        name(txn, 1, "lost")?;
        name(txn, 2, "lost")?;
        panic!("a bug")
    };
    writer.reserve().await.unwrap().queue(Urgency::Soon, None, half_done, drop);
    writer.ask(|txn| name(txn, 3, "kept")).await.unwrap();

    let export = exported(&store);
    assert_eq!((export.matches("kept").count(), export.matches("lost").count()), (2, 0));
}

#[tokio::test]
async fn after_a_failed_job_nothing_is_released_and_the_reason_is_given() {
    let (store, _folder) = fresh();
    let (writer, failure) = store.writer().unwrap();
    assert!(writer.is_saving(Duration::MAX));
    let full = |_: &mut Txn| -> Result<()> {
        Err(StoreError::Disk(std::io::ErrorKind::StorageFull.into()))
    };
    assert!(matches!(writer.ask(full).await, Err(StoreError::Stopped)));
    assert!(failure.await.unwrap().to_string().contains("no storage space"));
    assert!(matches!(writer.ask(|_| Ok(())).await, Err(StoreError::Stopped)));
}

/// The server runs on this day of January 2026, or so many days on.
fn back_up_on(store: &Store, day: u32) -> Option<PathBuf> {
    let now = "2025-12-31".parse::<Day>().unwrap().start() + DAY * day;
    write(store, |txn| txn.note_running(now));
    store.back_up(now.day()).unwrap()
}

fn backups_of(store: &Store) -> usize {
    fs::read_dir(store.path().join("backups")).unwrap().count()
}

#[test]
fn seven_daily_backups_are_kept_and_the_operators_own_files_are_left() {
    let (store, folder) = fresh();
    write(&store, |txn| name(txn, 1, "Ann"));
    assert!(back_up_on(&store, 1).is_some());
    assert!(back_up_on(&store, 1).is_none());
    let backups = folder.path().join("backups");
    fs::write(backups.join("make24-before-upgrade.jsonl"), "mine").unwrap();
    fs::create_dir(backup::place_for_damaged(folder.path(), Moment(1_767_225_600_000))).unwrap();
    (2..=7).for_each(|day| _ = back_up_on(&store, day));
    assert_eq!(backups_of(&store), 9);
    (8..=10).for_each(|day| _ = back_up_on(&store, day));

    assert_eq!(backups_of(&store), 8);
    assert!(backups.join("make24-2026-01-04.jsonl").exists());
    let newest = newest_good_backup(folder.path()).unwrap();
    assert!(newest.ends_with("make24-2026-01-10.jsonl"));
    assert_eq!(fs::read_to_string(newest).unwrap(), exported(&store));
}

#[test]
fn a_backup_of_a_clock_that_was_ahead_is_not_taken_for_the_newest_and_goes_in_its_turn() {
    let (store, folder) = fresh();
    write(&store, |txn| name(txn, 1, "Ann"));
    let [first, ahead] = [1, 100_000].map(|day| back_up_on(&store, day).unwrap());
    write(&store, |txn| name(txn, 2, "Bob"));
    assert_eq!(back_up_on(&store, 1).as_ref(), Some(&first));
    assert!(fs::read_to_string(&first).unwrap().contains("Bob") && ahead.exists());
    assert_eq!(newest_good_backup(folder.path()), Some(first));
    (2..=8).for_each(|day| _ = back_up_on(&store, day));
    assert!(!ahead.exists());
}

#[tokio::test]
async fn a_change_that_the_tree_has_lost_stops_backups_their_expiry_and_the_writer() {
    let (store, folder) = fresh();
    let day = |n: u32| format!("2026-01-{n:02}").parse().unwrap();
    let (tree, key) = (store.database.tree(), PlayerRecord::key(PlayerId(1)));
    write(&store, |txn| name(txn, 1, "Ann"));
    let (old, backup) = (tree.get(&key).unwrap().unwrap(), store.back_up(day(1)).unwrap());
    write(&store, |txn| name(txn, 1, "Bob"));
    tree.insert(&key, old).unwrap();
    // Writing over the stale record does not hide the loss.
    write(&store, |txn| name(txn, 1, "Cat"));

    let error = store.back_up(day(20)).unwrap_err().to_string();
    assert!(error.contains("changes to some of its 1 records are missing"), "{error}");
    assert_eq!(fs::read_dir(folder.path().join("backups")).unwrap().count(), 1);
    assert_eq!(newest_good_backup(folder.path()), backup);
    let (writer, failure) = store.writer().unwrap();
    assert!(writer.ask(|_| Ok(())).await.is_err());
    assert!(matches!(failure.await, Ok(StoreError::Damaged(_))));
}

#[test]
fn the_totals_hold_while_writes_go_on_beside_a_check() {
    let (store, _folder) = fresh();
    write(&store, |txn| (0..600).try_for_each(|id| name(txn, id, "before")));
    let mut rng = StdRng::seed_from_u64(24);
    let meddle = |_| {
        write(&store, |txn| {
            txn.delete::<PlayerRecord>(PlayerId(rng.random_range(0..900)))?;
            name(txn, rng.random_range(0..900), "after")
        });
        Ok(())
    };
    store.database.check(meddle).unwrap();
    store.database.check(|_| Ok(())).unwrap();
}

#[test]
fn opening_waits_until_sled_has_let_go_of_its_lock() {
    let (store, folder) = fresh();
    let straggler = Arc::clone(&store.database);
    drop(store);
    std::thread::spawn(move || {
        std::thread::sleep(Duration::from_millis(100));
        drop(straggler);
    });
    Store::open(folder.path()).unwrap();
}

#[test]
fn an_import_that_is_cut_short_between_its_two_renames_leaves_the_old_data() {
    let (store, folder) = fresh();
    write(&store, |txn| name(txn, 1, "Ann"));
    store.database.sync().unwrap();
    drop(store);
    fs::rename(folder.path().join("db"), folder.path().join("db.replaced")).unwrap();
    assert!(exported(&Store::open(folder.path()).unwrap()).contains("Ann"));
}

#[test]
fn a_database_knows_whether_its_records_are_still_to_be_migrated() {
    for format in [2, 3] {
        let path = TempDir::new().unwrap();
        let export = format!("{{\"kind\":\"format\",\"version\":{format}}}\n{{\"kind\":\"end\"}}");
        import(path.path(), export.as_bytes(), false).unwrap();
        let stored = || recovery::open(&Folder::claim(path.path()).unwrap()).unwrap().totals();
        assert_eq!(stored().format, format);
        accept_loss(path.path()).unwrap();
        assert_eq!(stored().format, format);
        Store::open(path.path()).unwrap();
        assert_eq!(stored().format, 3);
    }
}

#[test]
fn a_lifetime_is_over_only_once_the_server_has_run_on_that_many_days() {
    let (store, _folder) = fresh();
    let day = |n: u32| Moment(0) + DAY * (20_000 + n);
    // Runs on these days, and says whether what is dated `since` has had its ten days on the last.
    let is_over_after = |since: Moment, days: &[Moment]| {
        write(&store, |txn| days.iter().try_for_each(|now| txn.note_running(*now)));
        store.read(None, |txn| txn.has_expired(since, DAY * 10, days[days.len() - 1])).unwrap()
    };
    let (long_ago, far_ahead) = (Moment(0), day(1000));
    assert!(!is_over_after(day(0), &[day(0), far_ahead]));
    assert!(!is_over_after(day(0), &[day(0), far_ahead].repeat(50)));
    assert!(!is_over_after(long_ago, &[long_ago, day(0)]));
    assert!(!is_over_after(day(0), &Vec::from_iter((1..=9).map(day))));
    assert!(is_over_after(day(0), &[day(10)]));
    // What a wrong clock has dated goes in its turn.
    assert!(is_over_after(long_ago, &[day(10)]) && is_over_after(far_ahead, &[day(10)]));
}

/// A closed folder in which Ann is all that is left of many players, and the size of its log.
fn bloated() -> (TempDir, String, u64) {
    let (store, folder) = fresh();
    let long = "Erased".repeat(500);
    write(&store, |txn| (2..2000).try_for_each(|id| name(txn, id, &long)));
    write(&store, |txn| (2..2000).try_for_each(|id| txn.erase_player(PlayerId(id))));
    let row = Row { board: Board::World(None), player: PlayerId(1), score: 10, at: Moment(0) };
    write(&store, |txn| name(txn, 1, "Ann").and_then(|()| txn.place(row)));
    store.database.sync().unwrap();
    let (export, size) = (exported(&store), store.database.tree().log_bytes().unwrap());
    (folder, export, size)
}

#[test]
fn a_bloated_database_is_rewritten_at_the_start_without_what_was_erased() {
    let (folder, export, size) = bloated();
    let store = Store::open(folder.path()).unwrap();
    assert_eq!(exported(&store), export);
    assert_eq!(
        store.read(None, |txn| txn.rank_on(Board::World(None), PlayerId(1))).unwrap(),
        Some(1)
    );
    let log = fs::read(folder.path().join("db/db")).unwrap();
    assert!((log.len() as u64) < size / 5, "{} of {size} bytes are left", log.len());
    assert!(!String::from_utf8_lossy(&log).contains("Erased"));

    write(&store, |txn| name(txn, 2, "Bob"));
    store.database.sync().unwrap();
    drop(store);
    assert!(exported(&Store::open(folder.path()).unwrap()).contains("Bob"));
}

#[test]
fn a_large_database_that_is_not_bloated_is_left_alone() {
    let (store, folder) = fresh();
    write(&store, |txn| (0..5000).try_for_each(|id| name(txn, id, &"Ann".repeat(300))));
    let (export, copy) = (exported(&store), folder.path().join("copy"));
    import(&copy, export.as_bytes(), false).unwrap();
    let witness = copy.join("db/witness");
    fs::write(&witness, "").unwrap();
    assert!(Store::open(&copy).unwrap().database.tree().log_bytes().unwrap() > 4 << 20);
    assert!(witness.exists());
}

#[test]
fn a_rewriting_that_fails_does_not_stop_the_start() {
    let (path, export, _) = bloated();
    let folder = Folder::claim(path.path()).unwrap();
    let database = recovery::open(&folder).unwrap();
    fs::write(folder.draft(), "in the way").unwrap();
    let mut bytes = Vec::new();
    transfer::export(
        &rewriting::at_start(&folder, database, Moment::now().day()).unwrap(),
        &mut bytes,
    )
    .unwrap();
    assert_eq!(String::from_utf8(bytes).unwrap(), export);
    assert!(!folder.draft().exists());
}

#[test]
fn values_of_any_length_are_read_whole_and_make_no_blob_file() {
    let (store, _folder) = fresh();
    let (mut rng, mut model) = (StdRng::seed_from_u64(24), BTreeMap::new());
    let prefix = Prefix::Heard.key();
    for turn in 0..600 {
        let key = prefix.clone().number(rng.random_range(0..60));
        let length = [0, 1999, 2000, 2001, 4000, 9000, 100_000][rng.random_range(0..7)];
        if rng.random_ratio(1, 4) {
            write(&store, |txn| txn.erase_all(&key));
            model.remove(key.as_ref());
        } else {
            let value = Vec::from_iter((0..length).map(|at| (at / 1500 + turn % 2) as u8));
            write(&store, |txn| txn.erase_all(&key).map(|()| txn.write(&key, &value[..])));
            model.insert(key.as_ref().to_vec(), value);
        }
        let read = store.read(None, |txn| txn.read(&key)).unwrap();
        assert!(read.as_deref() == model.get(key.as_ref()).map(Vec::as_slice));
        assert!(!store.database.tree().has_blobs());
    }
    let all = store.read(None, |txn| txn.scan(&prefix).collect::<Result<Vec<_>>>()).unwrap();
    assert!(all.iter().map(|(key, value)| (key.to_vec(), value.to_vec())).eq(model));
    store.database.check(|_| Ok(())).unwrap();
}

#[test]
fn a_long_value_is_never_read_half_changed() {
    let (store, _folder) = fresh();
    let key = Prefix::Heard.key();
    let fill = |byte: u8| {
        write(&store, |txn| txn.erase_all(&key).map(|()| txn.write(&key, vec![byte; 20_000])))
    };
    fill(0);
    std::thread::scope(|scope| {
        let writer = scope.spawn(|| (1..=200).for_each(fill));
        while !writer.is_finished() {
            let value = store.read(None, |txn| txn.read(&key)).unwrap().unwrap();
            assert!(value.len() == 20_000 && value.iter().all(|byte| *byte == value[0]));
        }
    });
}

#[test]
fn the_blob_files_of_format_2_are_gone_before_anything_is_written() {
    let (store, folder) = fresh();
    let long = "Ann".repeat(50_000);
    drop(store);
    fs::remove_dir_all(folder.path().join("db")).unwrap();
    fs::remove_file(folder.path().join("totals")).unwrap();
    let old = sled::Config::new().path(folder.path().join("db")).segment_size(256 << 10).open();
    let json = serde_json::json!({ "id": 1, "name": long }).to_string();
    let old = old.unwrap();
    old.insert(PlayerRecord::key(PlayerId(1)), json.as_bytes()).unwrap();
    old.flush().unwrap();
    drop(old);
    let blobs = || fs::read_dir(folder.path().join("db/blobs")).unwrap().count();
    assert!(blobs() > 0);
    assert!(exported(&Store::open(folder.path()).unwrap()).contains(&long));
    assert_eq!(blobs(), 0);
}

#[test]
fn rewriting_beside_the_writer_loses_none_of_its_commits() {
    let (store, folder) = fresh();
    let (mut rng, mut model) = (StdRng::seed_from_u64(24), BTreeMap::new());
    std::thread::scope(|scope| {
        let day = |n| (Moment(0) + DAY * n).day();
        let store = &store;
        let rewriter = scope
            .spawn(move || (0..5).for_each(|n| assert!(store.rewrite_if_due(day(n)).unwrap())));
        for turn in 0.. {
            let (id, gone) = (rng.random_range(0..300), rng.random_range(0..900));
            let new = format!("{turn} ").repeat(rng.random_range(1..1000));
            write(store, |txn| name(txn, id, &new).and_then(|()| txn.erase_player(PlayerId(gone))));
            store.database.sync().unwrap();
            model.insert(id, new);
            model.remove(&gone);
            if rewriter.is_finished() {
                break;
            }
        }
    });
    drop(store);
    let store = Store::open(folder.path()).unwrap();
    for id in 0..300 {
        let stored = store.read(None, |txn| txn.get::<PlayerRecord>(PlayerId(id))).unwrap();
        assert_eq!(stored.map(|record| record.name.to_string()).as_ref(), model.get(&id));
    }
}

#[test]
fn with_no_restart_the_database_stays_within_three_times_its_import() {
    const ALLOWANCE: u64 = 4 << 20;
    let size = |store: &Store| store.database.tree().log_bytes().unwrap();
    for (players, letters) in [(30, 6000), (40, 100_000), (3000, 500)] {
        let (store, folder) = fresh();
        let (today, mut most) = (Moment::now().day(), 0);
        for turn in 0..8 {
            let letter = char::from(b'a' + turn).to_string().repeat(letters);
            let mut all = (0..players).map(|id| id * 7 % players);
            write(&store, |txn| all.try_for_each(|id| name(txn, id, &letter)));
            store.database.sync().unwrap();
            store.rewrite_if_due(today).unwrap();
            most = most.max(size(&store));
        }
        let copy = folder.path().join("copy");
        import(&copy, exported(&store).as_bytes(), false).unwrap();
        let imported = size(&Store::open(&copy).unwrap());
        eprintln!(
            "{players} {letters}: held {} most {most} imported {imported}",
            store.database.totals().contents.bytes
        );
        // The third part is the copy's, while that is made.
        assert!(most <= 2 * imported + ALLOWANCE, "{most} bytes, and {imported} imported");
        assert!(!store.rewrite_if_due(today).unwrap());
    }
}

#[test]
fn a_rewriting_that_fails_stops_no_writing() {
    let (store, folder) = fresh();
    fs::create_dir_all(folder.path().join("db.replaced/in the way")).unwrap();
    assert!(store.rewrite_if_due(Moment(0).day()).is_err());
    write(&store, |txn| name(txn, 1, "Ann"));
    store.database.sync().unwrap();
    drop(store);
    assert!(exported(&Store::open(folder.path()).unwrap()).contains("Ann"));
}

#[test]
fn a_rewriting_does_not_hide_a_loss() {
    let (path, ..) = bloated();
    let folder = Folder::claim(path.path()).unwrap();
    let database = recovery::open(&folder).unwrap();
    database.tree().insert(PlayerRecord::key(PlayerId(1)), "spoilt").unwrap();
    assert!(matches!(
        rewriting::at_start(&folder, database, Moment::now().day()),
        Err(StoreError::Damaged(_))
    ));
}

#[test]
fn a_streak_grows_by_one_a_day_and_only_a_missed_day_on_which_the_server_ran_ends_it() {
    let (store, _folder) = fresh();
    // The server runs on all the `days`. Gives the streak on the last.
    let after = |days: &[u32], played: &[u32]| {
        let (mut txn, mut streak, mut shown) = (store.database.begin(), None, 0);
        for n in days {
            let now = Moment(0) + DAY * *n;
            txn.note_running(now).unwrap();
            if played.contains(n) {
                streak = Some(Streak::extended(streak, &txn, now.day(), now).unwrap());
            }
            shown = Streak::as_of(streak, &txn, now.day()).unwrap();
        }
        shown
    };
    assert_eq!(after(&[1, 2, 2, 3], &[1, 2, 3]), 3);
    assert_eq!(after(&[1, 2, 3, 4], &[1, 2, 4]), 1);
    assert_eq!([2, 3, 4].map(|days| after(&[2, 3, 4, 5][..days], &[2, 3])), [2, 2, 0]);
    assert_eq!(after(&[1, 2, 1000, 3, 4], &[1, 2, 1000, 3, 4]), 5);
}

#[test]
fn a_hand_played_by_a_wrong_clock_costs_no_week_of_history() {
    let (store, _folder) = fresh();
    let (mut txn, ann) = (store.database.begin(), Player { id: PlayerId(1), name: "Ann".into() });
    let day = |n: u32| (Moment(0) + DAY * n).day();
    for n in [10, 17, 1000, 17] {
        txn.note_running(day(n).start()).unwrap();
        let mut week = Week { monday: day(n).monday(), hands: LevelTally::default() };
        week.hands.played = 1;
        txn.update_player(&ann, |record| record.week = Some(week)).unwrap();
    }
    assert_eq!(txn.player(&ann).unwrap().week.unwrap().hands.played, 2);
    assert_eq!(txn.history(ann.id).unwrap().hands[&day(10).monday()].played, 1);
}

#[test]
fn the_typical_time_is_not_dragged_up_by_one_slow_solve() {
    let mut tally = LevelTally::default();
    for seconds in [Some(2), Some(4), None, Some(4), Some(128)] {
        tally.played += 1;
        seconds.into_iter().for_each(|seconds| tally.add_solve(Duration::from_secs(seconds)));
    }
    assert_eq!((tally.played, tally.solved), (5, 4));
    assert_eq!(tally.typical_time().unwrap().as_secs_f64().round(), 8.0);
}

#[tokio::test]
async fn a_commit_that_hangs_counts_as_not_saving() {
    let (store, _folder) = fresh();
    let (writer, _failure) = store.writer().unwrap();
    let ((began, has_begun), (go_on, waits)) =
        (tokio::sync::oneshot::channel(), std::sync::mpsc::channel());
    let hang = move |_: &mut Txn| Ok((began.send(()), waits.recv()));
    writer.reserve().await.unwrap().queue(Urgency::Soon, None, hang, drop);
    has_begun.await.unwrap();
    assert!(!writer.is_saving(Duration::ZERO));
    go_on.send(()).unwrap();
    writer.ask(|_| Ok(())).await.unwrap();
    assert!(writer.is_saving(Duration::ZERO));
}

#[test]
fn an_error_that_sled_has_copied_still_reads_plainly() {
    let full = || std::io::Error::from_raw_os_error(28);
    let copied = StoreError::from(sled::Error::Io(full()).clone()).to_string();
    assert_eq!(copied, StoreError::Disk(full()).to_string());
}

#[tokio::test]
async fn work_done_ahead_is_synced_before_it_is_let_out_though_the_last_job_writes_nothing() {
    let (store, _folder) = fresh();
    let ((writer, _), totals) = (store.writer().unwrap(), store.folder.totals());
    let (ran, has_run) = std::sync::mpsc::channel();
    let (release, released) = tokio::sync::oneshot::channel();
    let work = move |txn: &mut Txn| name(txn, 1, "Ann").inspect(|()| ran.send(()).unwrap());
    // The copy of the totals is written only after a sync.
    let then = move |()| release.send(TotalsFile::read(&totals).unwrap().unwrap()).unwrap();
    writer.reserve().await.unwrap().queue(Urgency::RunsAhead, None, work, then);
    has_run.recv().unwrap();
    writer.ask(|_| Ok(())).await.unwrap();
    assert_eq!(released.await.unwrap().contents.records, 1);
}

#[tokio::test(start_paused = true)]
async fn a_sync_that_a_rewriting_has_overtaken_keeps_no_reader_waiting() {
    let (store, _folder) = fresh();
    write(&store, |txn| name(txn, 1, "Ann"));
    let before = store.database.totals();
    assert!(store.rewrite_if_due(Moment(0).day()).unwrap());
    store.database.note_synced(before);
    tokio::time::timeout(Duration::from_secs(1), store.synced()).await.unwrap();
}
