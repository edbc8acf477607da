//! "When things fail" of `docs/operating.md`, under injected faults.

/// Makes two tests of each function that takes a [`Mode`](crate::support::Mode).
macro_rules! in_both_modes {
    ($($test:ident),* $(,)?) => {$(
        mod $test {
            #[test]
            fn polling() {
                super::$test(crate::support::Mode::Polling);
            }

            #[test]
            fn webhook() {
                super::$test(crate::support::Mode::Webhook);
            }
        }
    )*};
}

mod clock;
mod crashes;
mod cup_play;
mod damage;
mod data;
mod duel_play;
mod flood;
mod format_play;
mod groups;
mod interruptions;
mod kills;
mod late;
mod owed;
mod room_play;
mod senders;
mod set_times;
mod slow_calls;
mod stored;
mod unreachable;
