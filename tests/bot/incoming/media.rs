//! Photos, voice notes and stickers.

use crate::support::Bot;

#[test]
fn in_private_each_gets_one_line_on_how_to_answer() {
    let bot = Bot::start();
    let ann = bot.private("Ann");
    let hand = ann.deal();
    for kind in ["photo", "voice", "sticker", "video", "video_note", "audio", "document"] {
        let sent = ann.write("").attaching(kind).send();
        assert_eq!(ann.next().says("Type your sum").text.lines().count(), 1);
        bot.redeliver_with_new_id(sent.update());
        ann.edit(&sent, "");
        ann.assert_silence();
    }
    ann.solve(&hand);
    assert_eq!(ann.next().says("+10").lives(), 3);
}

#[test]
fn an_album_gets_one_line_or_none_if_its_caption_is_the_answer() {
    let bot = Bot::start();
    let ann = bot.private("Ann");
    let hand = ann.deal();
    for (caption, reply) in [(String::new(), "Type your sum"), (hand.hand().answer(), "+10")] {
        let part = |text| ann.write(text).attaching("photo").with("media_group_id", reply.into());
        part(caption.as_str()).send();
        ann.next().says(reply);
        part("").send();
        part("").send();
        ann.assert_silence();
    }
}

#[test]
fn in_a_group_they_get_nothing() {
    let bot = Bot::start();
    let ann = bot.supergroup("Club").member("Ann");
    let hand = ann.deal();
    assert!(ann.write("").attaching("sticker").replying_to(&hand).send().is_delivered());
    ann.assert_silence();
}
