use goren_engine::layout::{view_index, window_number};
use goren_engine::{Limits, Network, Score, Searcher, Stopwatch};
use goren_rules::{Board, Color, Direction, Game, Rule, Settings};

use super::learner::Learner;
use super::sample::{Input, cell_of};
use super::*;
use crate::mix::Mix;
use crate::openings::scattered;
use crate::self_play::{Player, play_out};

fn quick_games(count: usize) -> Vec<Played> {
    let (mut player, rng) = (Player::new(&Network::blank()), &mut Rng::with_seed(1));
    let play = |number| {
        let settings = Mix::default().settings(number);
        play_out(
            number,
            scattered(settings, rng),
            &mut [player.fresh(settings.rule)],
            Limits::default().with_nodes(1),
        )
    };
    (0..count).map(play).collect()
}

fn samples_of(games: &[Played]) -> Vec<Sample<'_>> {
    let look = &mut QuickLook::default();
    games.iter().flat_map(|game| samples(game, look)).collect()
}

#[test]
fn targets_are_for_the_mover_and_lean_towards_what_followed() {
    let games =
        ["0 freestyle 15 black h8 a1:0 i8:0 a2:L6 j8:W5 a3:L4 k8:W3 l8 g8:W1".parse().unwrap()];
    let found = samples_of(&games).into_iter().map(|s| (s.ply, s.target, s.score, s.has_best_move));
    let expected = [(3, 0.0, -5.0, false), (2, 0.875, 0.0, true), (1, 0.218_75, 0.0, true)];
    assert_eq!(Vec::from_iter(found), expected);
}

#[test]
fn a_win_that_the_search_sees_without_the_network_is_no_sample() {
    let count = |last_white: &str| {
        let line = format!("0 freestyle 15 black h8 g8 i8 a1 j8 a3 k9 a5 k10 {last_white} k8:W9");
        samples_of(&[line.parse().unwrap()]).len()
    };
    // k8 is a four-three unless White has taken k11 and so closed the three.
    assert_eq!([count("a7"), count("k11")], [0, 1]);
}

#[test]
fn a_samples_input_is_that_read_cell_by_cell() {
    let games = quick_games(10);
    for sample in samples_of(&games).into_iter().step_by(7) {
        let (size, mut input, ply) = (sample.game.size, Input::default(), usize::from(sample.ply));
        let mut board = Board::new(size);
        for (earlier, &(point, _)) in sample.game.moves[..ply].iter().enumerate() {
            // The mover is drawn as Black.
            board.set(point, Some([Color::Black, Color::White][(ply - earlier) % 2]));
        }
        let (mut windows, mut near, mut cells, mut moves) = (vec![], vec![], vec![], vec![]);
        for point in size.points() {
            let (cell, before) = (cell_of(point), windows.len());
            for direction in Direction::ALL {
                let code = |at| board.stone_at(at).map_or(0, |color| color as u32 + 1);
                let cells = (-4..=4).map(|n| size.step(point, direction, n).map_or(3, code));
                if cells.clone().any(|code| code == 1 || code == 2) {
                    let window = window_number(cells.fold(0, |bits, code| bits << 2 | code));
                    windows.push((cell as u16, window as u16));
                }
            }
            let is_near = board.stones().any(|(stone, _)| stone.distance(point) <= 2);
            near.extend(is_near.then_some(cell));
            if is_near || windows.len() > before {
                cells.push(cell);
                moves.extend(board.stone_at(point).is_none().then_some(cell));
            }
        }
        sample.read_into(&mut input);
        input.windows.sort_unstable();
        windows.sort_unstable();
        assert_eq!(input.windows, windows);
        assert_eq!([&input.near, &input.cells, &input.moves], [&near, &cells, &moves]);
        let best = sample.has_best_move.then(|| cell_of(sample.game.moves[ply].0));
        assert_eq!(input.best_move.map(|place| moves[place]), best);
    }
}

#[test]
fn training_lowers_the_losses_and_the_engine_computes_the_same_value() {
    let games = quick_games(10);
    let freestyle = samples_of(&games).into_iter().filter(|sample| sample.view() == 0);
    let mut lessons = ByView::default();
    lessons[0] = freestyle.step_by(2).take(24).collect();
    let (shape, rng) = (&ShapeName::Mixed.shape(), &mut Rng::with_seed(2));
    let mut model = Model::new(shape, rng);
    let runner = &mut BatchRunner::new(&model, 2);
    let before = runner.measure(&model, &lessons[0]);
    fit(&mut model, &mut lessons, Schedule { passes: 20, rate: 0.008, shape: None }, runner, rng);
    let after = runner.measure(&model, &lessons[0]);
    assert!(after.value < before.value / 2.0, "{before} became {after}");
    assert!(after.policy < before.policy / 2.0, "{before} became {after}");

    // With one ply of depth, the engine's score is minus its value after its best move.
    let file = network_file(shape, &std::array::from_fn(|view| model.quantised(view)));
    let mut searcher = Searcher::with_network(1 << 20, Network::from_bytes(&file).unwrap());
    let game = Game::parse(Settings::default(), "c3 d5 g4").unwrap();
    let limits = Limits::default().with_depth(1);
    let line = searcher.search((&game).into(), &limits, &mut Stopwatch::start()).lines.remove(0);
    let Score::Estimate(score) = line.score else { panic!("{line:?}") };
    let played = [format!("0 freestyle 15 draw c3 d5 g4 {} o15:0", line.moves[0]).parse().unwrap()];
    let (sample, mut input) = (samples_of(&played)[0], Input::default());
    sample.read_into(&mut input);
    let logit = Learner::new(&model).run(&model, &sample, &input, false).value;
    assert!(score != 0 && (200.0 * logit + score as f32).abs() < 6.0, "{logit} against {score}");
}

#[test]
fn any_number_of_threads_learns_the_same_but_for_rounding_and_one_number_repeats_exactly() {
    let games = quick_games(10);
    let batch = Vec::from_iter(samples_of(&games).into_iter().filter(|it| it.view() == 0).take(23));
    let losses = |threads| {
        let mut model = Model::new(&ShapeName::Mixed.shape(), &mut Rng::with_seed(2));
        let mut runner = BatchRunner::new(&model, threads);
        let loss = [(); 3].map(|()| runner.learn(&mut model, &batch, 0.008))[2];
        assert_eq!(loss.positions, batch.len());
        [loss.value, loss.policy, loss.doubt]
    };
    let (alone, three) = (losses(1), losses(3));
    assert_eq!(three, losses(3));
    // The last has threads with no sample.
    for shared in [three, losses(24)] {
        let is_near = |n: usize| (shared[n] / alone[n] - 1.0).abs() < 1e-3;
        assert!((0..3).all(is_near), "{shared:?} against {alone:?}");
    }
}

#[test]
fn training_on_from_a_network_changes_only_the_views_that_have_games() {
    let folder = tempfile::tempdir().unwrap();
    let [games, out] = ["games.txt", "out.net"].map(|name| folder.path().join(name));
    std::fs::write(&games, "0 caro 15 black h8 a1:0 i8:300 a2:-500\n").unwrap();
    let schedule = Schedule { passes: 1, rate: 0.1, shape: None };
    train_file(&[games], Some(&Network::built_in()), schedule, 2, &out).unwrap();
    let [start, end] =
        [Network::built_in(), read_network(&out).unwrap()].map(|it| stored_views(&it).unwrap());
    let changed = (0..VIEWS).filter(|&view| start[view] != end[view]);
    assert_eq!(Vec::from_iter(changed), [view_index(Rule::Caro, Color::Black)]);
}

#[test]
fn a_model_that_has_learnt_nothing_is_the_network_that_it_started_at() {
    let network = Network::built_in();
    let views = stored_views(&network).unwrap();
    let model = Model::starting_at(stored_shape(&network), &views);
    assert!((0..VIEWS).all(|view| model.quantised(view) == views[view]));
}
