//! The names of players, which are unique whatever their case and however they are made to look.

use caseless::default_case_fold_str as fold;
use goren_client::{
    ApiError, ErrorCause, ErrorCode, MAX_ACCOUNT_NAME_CHARS, MIN_ACCOUNT_NAME_CHARS,
};
use icu_properties::props::{DefaultIgnorableCodePoint, GeneralCategory, GeneralCategoryGroup};
use icu_properties::{CodePointMapData, CodePointSetData};
use unicode_normalization::UnicodeNormalization;

use crate::sessions::random;
use crate::store::{Name, PlayerRow, Store, StoreError};

const GUEST_PREFIX: &str = "Guest-";

/// The name that an account would have for `typed`.
pub(super) fn checked(typed: &str) -> Result<Name, ApiError> {
    let text = tidy(typed);
    let (least, most) = (MIN_ACCOUNT_NAME_CHARS, MAX_ACCOUNT_NAME_CHARS);
    if !(least..=most).contains(&text.chars().count()) {
        let error =
            ErrorCode::BadName.because(format_args!("a name has {least} to {most} characters"));
        return Err(error
            .with_cause(ErrorCause::NameLength)
            .with_range("name", least as u64..=most as u64));
    }
    if let Some((_, character)) = text.char_indices().find(|&(at, it)| !is_allowed(it, at == 0)) {
        let shown = if character.is_ascii_graphic()
            || character.is_alphanumeric() && !is_invisible(character)
        {
            character.to_string()
        } else {
            format!("U+{:04X}", u32::from(character))
        };
        let message = format_args!(
            "a name cannot have {shown} there; it takes letters and digits, and after the first \
             also spaces and - _ . '"
        );
        return Err(ErrorCode::BadName
            .because(message)
            .with_cause(ErrorCause::NameCharacter)
            .with_text(&shown));
    }
    let (name, reserved) = (with_forms(text), with_forms(GUEST_PREFIX.to_owned()));
    if name.forms.iter().any(|form| reserved.forms.iter().any(|it| form.starts_with(it))) {
        let message = format_args!("names that begin with {GUEST_PREFIX} are for guests");
        return Err(ErrorCode::BadName.because(message).with_cause(ErrorCause::ReservedName));
    }
    Ok(name)
}

pub(super) fn for_guest(digits: u32) -> Name {
    let least = 10_u64.pow(digits - 1);
    with_forms(format!("{GUEST_PREFIX}{}", least + u64::from_le_bytes(random()) % (9 * least)))
}

/// The player whom `typed` names, in any case.
pub(super) async fn find(store: &Store, typed: &str) -> Result<Option<PlayerRow>, StoreError> {
    let text = tidy(typed);
    // PostgreSQL would fail on a NUL.
    if text.contains(char::is_control) {
        return Ok(None);
    }
    // Another name may share this form without being the same in any case, such as "lan" and "Ian".
    let found = store.player_named(&looks(&fold(&text))).await?;
    Ok(found.filter(|player| fold(&player.name) == fold(&text)))
}

pub(super) fn taken() -> ApiError {
    ErrorCode::NameTaken.because("another player has that name, or one that looks like it")
}

pub(super) fn no_player() -> ApiError {
    ErrorCode::NoPlayer.because("there is no such player on this server")
}

/// Full-width letters and the like become the usual ones, and so does a phone's curly apostrophe.
fn tidy(typed: &str) -> String {
    let text = String::from_iter(typed.nfkc()).replace('’', "'");
    Vec::from_iter(text.split_whitespace()).join(" ")
}

/// Letters that look alike in one case may not in another, as Cyrillic В and Latin B do. So a name
/// has a form as it is written, and one for each case.
fn with_forms(text: String) -> Name {
    let mut forms = vec![looks(&text), looks(&fold(&text)), looks(&text.to_uppercase())];
    forms.sort();
    forms.dedup();
    Name { text, forms }
}

/// The skeleton of Unicode's UTS #39, without case.
fn looks(text: &str) -> String {
    fold(&String::from_iter(unicode_security::skeleton(text)))
}

/// Scripts need their marks and joiners, and names their middle dots.
fn is_allowed(character: char, is_first: bool) -> bool {
    let category = CodePointMapData::<GeneralCategory>::new().get(character);
    let is_visible =
        |group: GeneralCategoryGroup| group.contains(category) && !is_invisible(character);
    let may_follow =
        is_visible(GeneralCategoryGroup::Mark) || " -_.'·・་\u{200c}\u{200d}".contains(character);
    is_visible(GeneralCategoryGroup::Letter)
        || is_visible(GeneralCategoryGroup::Number)
        || (may_follow && !is_first)
}

fn is_invisible(character: char) -> bool {
    CodePointSetData::new::<DefaultIgnorableCodePoint>().contains(character)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn clash(one: &str, other: &str) -> bool {
        let [one, other] = [one, other].map(|name| checked(name).expect(name).forms);
        one.iter().any(|form| other.contains(form))
    }

    #[test]
    fn names_that_differ_only_in_case_or_in_look_alikes_clash() {
        for (one, other) in [
            ("Player", "pLAYER"),
            ("Straße", "STRASSE"),
            ("Bill", "BiII"),
            ("Bob", "B0b"),
            ("Bob", "Вob"),
            ("Brad", "Вгad"),
            ("scope", "ѕсоре"),
            ("corn", "com"),
            ("Ｗide", "wide"),
            ("é1", "e\u{301}1"),
            ("ab", "a\u{200d}b"),
            ("a b", " a \u{3000}b "),
            ("ΟΔΟΣ", "οδος"),
        ] {
            assert!(clash(one, other), "{one} {other}");
        }
        for (one, other) in
            [("Player A", "Player B"), ("五连", "五子"), ("ete", "été"), ("a1", "a2")]
        {
            assert!(!clash(one, other), "{one} {other}");
        }
    }

    #[test]
    fn any_script_is_taken_and_nothing_that_hides_or_poses_as_a_guest() {
        for name in
            ["棋手", "مهره\u{200c}ها", "שחקן", "ผู้เล่น", "खिलाड़ी", "선수", "O'Player-2.0", "Guest"]
        {
            assert_eq!(checked(name).map(|it| it.text).as_deref(), Ok(name));
        }
        for (names, cause) in [
            (&["", " a ", &"a".repeat(25)][..], ErrorCause::NameLength),
            (
                &["<b>", "a/b", "..", "a\0", "a\u{202e}b", "\u{3164}\u{3164}", "\u{301}a"],
                ErrorCause::NameCharacter,
            ),
            (&["Guest-1", "guest-x", "Guеst-123456"], ErrorCause::ReservedName),
        ] {
            for name in names {
                assert_eq!(
                    checked(name).err().and_then(|it| it.params.cause),
                    Some(cause),
                    "{name:?}"
                );
            }
        }
    }
}
