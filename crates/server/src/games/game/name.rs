//! Which names a player may take.

use goren_client::{ApiError, ErrorCause, ErrorCode, MAX_NAME_CHARS};
use icu_properties::props::{
    BidiControl, DefaultIgnorableCodePoint, GeneralCategory, GeneralCategoryGroup,
};
use icu_properties::{CodePointMapData, CodePointSetData};

/// Unicode counts these as symbols, but they are drawn as nothing: the empty Braille cell and the
/// null notehead.
const BLANKS: [char; 2] = ['\u{2800}', '\u{1d159}'];

/// `name` without the spaces around it, or `None` if it holds nothing else.
///
/// Invisible characters may stand among visible ones, since scripts and emoji need their joiners.
pub(super) fn checked(name: &str) -> Result<Option<&str>, ApiError> {
    let name = name.trim();
    if name.chars().count() > MAX_NAME_CHARS {
        let message = format_args!("a name may be {MAX_NAME_CHARS} characters at most");
        return Err(bad_name(ErrorCause::NameTooLong, message).with_most(MAX_NAME_CHARS as u64));
    }
    if let Some(code) = name.chars().find(|&it| disturbs_text(it)).map(u32::from) {
        let character = format!("U+{code:04X}");
        let message = format_args!("a name cannot hold the control character {character}");
        return Err(bad_name(ErrorCause::ControlCharacter, message).with_text(&character));
    }
    match name {
        "" => Ok(None),
        _ if name.contains(is_visible) => Ok(Some(name)),
        _ => Err(bad_name(ErrorCause::InvisibleName, "a name needs a character that can be seen")),
    }
}

fn bad_name(cause: ErrorCause, message: impl std::fmt::Display) -> ApiError {
    ErrorCode::BadName.because(message).with_cause(cause)
}

/// Controls, line breaks, and the marks that change the direction of text.
fn disturbs_text(character: char) -> bool {
    character.is_control()
        || matches!(character, '\u{2028}' | '\u{2029}')
        || CodePointSetData::new::<BidiControl>().contains(character)
}

/// A combining mark shows only on the character before it.
fn is_visible(character: char) -> bool {
    let category = CodePointMapData::<GeneralCategory>::new().get(character);
    !(character.is_whitespace()
        || category == GeneralCategory::Format
        || GeneralCategoryGroup::Mark.contains(category)
        || CodePointSetData::new::<DefaultIgnorableCodePoint>().contains(character)
        || BLANKS.contains(&character))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_script_is_taken_with_its_joiners() {
        for name in [
            "五连",
            "مهره\u{200c}ها",
            "שחקן",
            "ශ්\u{200d}රී",
            "ผู้\u{200b}เล่น",
            "e\u{301}",
            "葛\u{e0100}",
            "👩\u{200d}🚀",
            "❤\u{fe0f}",
            "🏴\u{e0067}\u{e0062}\u{e0077}\u{e006c}\u{e0073}\u{e007f}",
            "⠁⠀⠃",
        ] {
            assert_eq!(checked(name), Ok(Some(name)));
        }
        assert_eq!(checked(" \u{3000}"), Ok(None));
    }

    #[test]
    fn a_name_that_cannot_be_seen_or_turns_text_around_is_refused() {
        let unseen = "\u{200b} \u{200d} \u{ad} \u{2060} \u{feff} \u{3164} \u{115f}\u{1160} \u{ffa0} \
            \u{2800} \u{fe0f} \u{301} \u{e0041} \u{fff9} \u{200b}\u{a0}\u{200b}";
        for name in unseen.split(' ') {
            assert!(checked(name).unwrap_err().message.contains("can be seen"), "{name:?}");
        }
        for mark in ['\u{200e}', '\u{200f}', '\u{61c}', '\u{202e}', '\u{2066}', '\u{2028}', '\n'] {
            let message = checked(&format!("a{mark}b")).unwrap_err().message;
            assert!(message.ends_with(&format!("U+{:04X}", u32::from(mark))), "{message}");
        }
    }
}
