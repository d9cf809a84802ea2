use super::{Answers, Proof, ProofError, Step};
use crate::{Color, Game, Point, Rule, Settings, Size};

fn at(point: &str) -> Point {
    point.parse().unwrap()
}

fn step(attack: &str, replies: &[(&str, usize)], otherwise: Option<usize>) -> Step {
    let replies = replies.iter().map(|&(point, step)| (at(point), step)).collect();
    Step::new(at(attack), Answers::new(replies, otherwise))
}

fn proof(attacker: Color, steps: Vec<Step>) -> Proof {
    Proof::new(attacker, Answers::new(Vec::new(), Some(0)), steps)
}

fn check(proof: &Proof, rule: Rule, position: &str) -> Result<u16, ProofError> {
    let game = Game::parse(Settings::new(rule), position).unwrap();
    proof.check(game.board(), game.rules(), game.turn())
}

/// For `f8g8h6h7`: a double three at h8, and a straight four on whichever line is left alone.
fn double_three() -> Proof {
    let across = [("i8", 4), ("e8", 4), ("j8", 4)];
    let steps = vec![
        step("h8", &across, Some(1)),
        step("i8", &[("j8", 3)], Some(2)),
        step("j8", &[], None),
        step("e8", &[], None),
        step("h9", &[("h10", 6)], Some(5)),
        step("h10", &[], None),
        step("h5", &[], None),
    ];
    proof(Color::Black, steps)
}

#[test]
fn a_sound_proof_is_accepted_with_its_length() {
    assert_eq!(check(&double_three(), Rule::Freestyle, "f8g8h6h7//b"), Ok(5));
    let mut from_the_defence = double_three();
    from_the_defence.start = from_the_defence.steps[0].answers.clone();
    assert_eq!(check(&from_the_defence, Rule::Standard, "f8g8h6h7h8//w"), Ok(4));
}

#[test]
fn no_part_of_a_proof_can_be_left_out_or_moved() {
    let sound = double_three();
    let mut tampered = Vec::new();
    for (index, step) in sound.steps.iter().enumerate() {
        let mut tamper = |change: &dyn Fn(&mut Step)| {
            let mut proof = sound.clone();
            change(&mut proof.steps[index]);
            tampered.push(proof);
        };
        tamper(&|step| step.attack = at("a1"));
        tamper(&|step| step.attack = at("v22"));
        for reply in 0..step.answers.replies.len() {
            tamper(&|step| step.answers.replies[reply].1 = index);
            tamper(&|step| step.answers.replies[reply].1 = 99);
            tamper(&|step| _ = step.answers.replies.remove(reply));
        }
        if step.answers.otherwise.is_some() {
            tamper(&|step| step.answers.otherwise = None);
        }
    }
    for proof in tampered {
        assert!(check(&proof, Rule::Freestyle, "f8g8h6h7//b").is_err(), "{proof:?}");
    }
}

#[test]
fn a_far_counter_four_must_be_answered() {
    let result = check(&double_three(), Rule::Freestyle, "f8g8h6h7/a1a2a3/b");
    assert!(matches!(result, Err(ProofError::DefenderWins(_))), "{result:?}");
}

#[test]
fn the_attacker_may_not_foul_or_count_an_overline() {
    let foul = check(&double_three(), Rule::Renju, "f8g8h6h7//b");
    assert_eq!(foul, Err(ProofError::Illegal(at("h8"))));
    let overline = proof(Color::Black, vec![step("d1", &[], None)]);
    assert_eq!(check(&overline, Rule::Freestyle, "a1b1c1e1f1//b"), Ok(1));
    assert_eq!(check(&overline, Rule::Standard, "a1b1c1e1f1//b"), Err(ProofError::Unanswered));
}

#[test]
fn a_forbidden_block_is_no_defence() {
    let four = proof(Color::White, vec![step("i9", &[], Some(1)), step("h8", &[], None)]);
    let position = "f8g8h6h7m13/j10k11l12/w";
    assert_eq!(check(&four, Rule::Renju, position), Ok(3));
    assert_eq!(check(&four, Rule::Standard, position), Err(ProofError::Illegal(at("h8"))));
}

#[test]
fn a_pass_needs_an_answer_in_renju() {
    // Either of two points is left to Black, and both win; only a pass is not listed.
    let position = "a1b1c1d1a3b3c3d3e2a4b4e4c5d5/a2b2c2d2c4d4a5b5e5/w";
    let start = Answers::new(vec![(at("e1"), 0), (at("e3"), 1)], None);
    let proof = Proof::new(Color::Black, start, vec![step("e3", &[], None), step("e1", &[], None)]);
    let check = |rule| {
        let game = Game::parse(Settings::new(rule).with_size(Size::MIN), position).unwrap();
        proof.check(game.board(), game.rules(), game.turn())
    };
    assert_eq!(check(Rule::Standard), Ok(2));
    assert_eq!(check(Rule::Renju), Err(ProofError::Unanswered));
}
