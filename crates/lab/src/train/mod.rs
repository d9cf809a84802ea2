//! Training. All the views learn together, since the rules have most in common. They share most of
//! each row throughout, and at first the head too.

mod adam;
mod batch;
mod factors;
mod head;
mod layer;
mod learner;
mod loss;
mod mixer;
mod model;
mod rows;
mod sample;
mod shapes;
#[cfg(test)]
mod tests;
mod vector;

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use fastrand::Rng;
use goren_engine::Network;
use goren_engine::layout::{QuickLook, VIEWS, network_file, stored_shape, stored_views};
use rayon::ThreadPoolBuilder;

use self::batch::BatchRunner;
use self::loss::Loss;
use self::model::Model;
use self::sample::{Sample, samples};
use self::shapes::ShapeName;
use crate::played::Played;
use crate::work::{progress_bar, read_network, write_whole};

const BATCH: usize = 512;

/// The parts of the training in which the rate rises, and in which the views share one head.
const WARM_UP: f32 = 0.005;
const COMMON_HEAD: f32 = 0.5;

/// One game in this many is held back to measure the loss. It is prime to the cycle of rules.
const HELD_BACK: usize = 41;

type ByView<'a> = [Vec<Sample<'a>>; VIEWS];

#[derive(clap::Args)]
pub struct Train {
    /// Files of games from self-play.
    #[arg(required = true)]
    games: Vec<PathBuf>,
    /// The network file to write.
    #[arg(long)]
    out: PathBuf,
    /// Train on from this network. A view whose rule has no games stays as it is.
    #[arg(long)]
    from: Option<PathBuf>,
    #[arg(long, default_value_t = 2)]
    threads: usize,
    #[command(flatten)]
    schedule: Schedule,
}

#[derive(clap::Args, Clone, Copy)]
pub struct Schedule {
    /// Passes over the games.
    #[arg(long, default_value_t = 4)]
    passes: usize,
    /// The learning rate, which falls in a straight line from this.
    #[arg(long, default_value_t = 0.002)]
    rate: f32,
    /// By default, that of the network trained on from, or else of the built-in one.
    #[arg(long)]
    shape: Option<ShapeName>,
}

impl Train {
    pub fn run(&self) -> Result<()> {
        let start = self.from.as_deref().map(read_network).transpose()?;
        train_file(&self.games, start.as_ref(), self.schedule, self.threads, &self.out)
    }
}

pub fn train_file(
    files: &[PathBuf],
    start: Option<&Network>,
    schedule: Schedule,
    threads: usize,
    out: &Path,
) -> Result<()> {
    let usual = stored_shape(start.unwrap_or(&Network::built_in())).clone();
    let shape = &schedule.shape.map_or_else(|| usual.clone(), ShapeName::shape);
    ensure!(start.is_none() || usual == *shape, "a network is trained on in its own shape");
    let start =
        start.map(|start| stored_views(start).context("the network is blank")).transpose()?;
    let games = read_games(files)?;
    let (mut lessons, mut held_back, mut look) =
        (ByView::default(), ByView::default(), QuickLook::default());
    for sample in games.iter().flat_map(|game| samples(game, &mut look)) {
        let is_held_back = sample.game.number % HELD_BACK == HELD_BACK - 1;
        (if is_held_back { &mut held_back } else { &mut lessons })[sample.view()].push(sample);
    }
    let positions: usize = lessons.iter().map(Vec::len).sum();
    println!("learning from {positions} positions of {} games", games.len());

    let rng = &mut Rng::with_seed(0);
    let mut model = match &start {
        Some(views) => Model::starting_at(shape, views),
        None => Model::new(shape, rng),
    };
    let pool = ThreadPoolBuilder::new().num_threads(threads.max(1)).build()?;
    let runner = &mut BatchRunner::new(&model, pool.current_num_threads());
    let before = start.is_some().then(|| held_back.each_ref().map(|it| runner.measure(&model, it)));
    let learnt = pool.install(|| fit(&mut model, &mut lessons, schedule, runner, rng));
    for view in (0..VIEWS).filter(|&view| !lessons[view].is_empty()) {
        println!("view {view}: learnt {}", learnt[view]);
        before.inspect(|before| println!("  held back at first: {}", before[view]));
        println!("  held back: {}", runner.measure(&model, &held_back[view]));
    }
    let views = std::array::from_fn(|view| match &start {
        Some(views) if lessons[view].is_empty() => views[view].clone(),
        _ => model.quantised(view),
    });
    write_whole(out, network_file(shape, &views))
}

fn read_games(files: &[PathBuf]) -> Result<Vec<Played>> {
    let mut games = Vec::new();
    for file in files {
        // Threads finish their games in any order, and the network must not depend on it.
        let first = games.len();
        games.extend(Played::read_all(file)?);
        games[first..].sort_by_key(|game| game.number);
    }
    ensure!(!games.is_empty(), "there are no games to learn from");
    Ok(games)
}

/// Returns each view's loss in the last pass.
fn fit(
    model: &mut Model,
    lessons: &mut ByView,
    schedule: Schedule,
    runner: &mut BatchRunner,
    rng: &mut Rng,
) -> [Loss; VIEWS] {
    let steps = schedule.passes * lessons.iter().map(|it| it.len().div_ceil(BATCH)).sum::<usize>();
    let (bar, mut losses) = (progress_bar("training", steps), [Loss::default(); VIEWS]);
    for _ in 0..schedule.passes {
        lessons.iter_mut().for_each(|lessons| rng.shuffle(lessons));
        let mut batches: Vec<_> = lessons.iter().flat_map(|it| it.chunks(BATCH)).collect();
        rng.shuffle(&mut batches);
        losses = [Loss::default(); VIEWS];
        for batch in batches {
            let done = bar.position() as f32 / steps as f32;
            if done >= COMMON_HEAD {
                model.part_heads();
            }
            let rate = schedule.rate * (1.0 - done).min((done + 1.0 / steps as f32) / WARM_UP);
            losses[batch[0].view()] += runner.learn(model, batch, rate);
            bar.inc(1);
        }
    }
    losses
}
