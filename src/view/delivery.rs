//! What is said when an answer cannot arrive in the usual way.

use super::reply::Message;

pub(crate) fn answer_is_below() -> Message {
    Message::private("Sorry for the wait. The answer is below.")
}

pub(crate) fn not_attached() -> Message {
    Message::private(
        "I could not attach the file. Check that I have the Attach Files permission here, \
         and try again.",
    )
}
