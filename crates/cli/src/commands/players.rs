//! `goren players`.

use anyhow::Result;

use super::database::DatabaseOption;
use crate::report::say;

#[derive(clap::Args)]
pub struct Options {
    #[command(subcommand)]
    task: Task,
}

#[derive(clap::Subcommand)]
enum Task {
    /// Make an account, and print the recovery code with which its player chooses a password
    Add(Player),
    /// End an account's password and sessions, and print a recovery code
    Reset(Player),
    /// Give an account another name, in its past games too
    Rename {
        #[command(flatten)]
        player: Player,
        /// The name that it takes
        new_name: String,
    },
    /// Shut a player out, and hide their name
    Ban(Player),
    /// Lift a ban
    Unban(Player),
}

#[derive(clap::Args)]
struct Player {
    /// The player's name, in any case
    name: String,
    #[command(flatten)]
    place: DatabaseOption,
}

impl Options {
    pub fn run(self) -> Result<()> {
        let with_code = |name, code| {
            format!("{name} can now choose a password with this recovery code: {code}")
        };
        let report = match self.task {
            Task::Add(Player { name, place }) => {
                let code = place.database()?.add_player(&name)?;
                with_code(name, code)
            }
            Task::Reset(Player { name, place }) => {
                let code = place.database()?.reset_password(&name)?;
                with_code(name, code)
            }
            Task::Rename { player: Player { name, place }, new_name } => {
                place.database()?.rename_player(&name, &new_name)?;
                format!("{name} is now {new_name}.")
            }
            Task::Ban(Player { name, place }) => {
                place.database()?.set_banned(&name, true)?;
                format!("{name} is banned.")
            }
            Task::Unban(Player { name, place }) => {
                place.database()?.set_banned(&name, false)?;
                format!("{name} is not banned.")
            }
        };
        Ok(say(report)?)
    }
}
