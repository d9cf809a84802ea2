use super::*;

const MS: Duration = Duration::from_millis(1);

fn info(lines: &str) -> Info {
    let mut info = Info::default();
    for (key, value) in lines.split(", ").filter_map(|line| line.split_once(' ')) {
        info.set(key, value);
    }
    assert_eq!(info.warning, None);
    info
}

fn per_move(ms: u32) -> Limits {
    Limits::default().with_move_time(MS * ms)
}

#[test]
fn zero_is_no_time_for_a_move_but_no_limit_for_a_game() {
    assert_eq!(info("timeout_turn 0").limits(), per_move(0));
    for left in ["", "time_left 2147483647", "time_left 0"] {
        let lines = format!("timeout_turn 100, timeout_match 0, {left}");
        assert_eq!(info(&lines).limits(), per_move(100), "{left}");
    }
}

#[test]
fn both_clocks_apply_and_time_left_is_preferred() {
    let limits = |left| {
        let lines = "timeout_turn 500, timeout_match 9000, time_increment 20";
        info(&format!("{lines}, time_left {left}")).limits()
    };
    assert_eq!(limits(300), per_move(500).with_clock(MS * 300, MS * 20));
    assert_eq!(limits(-40), per_move(500).with_clock(Duration::ZERO, MS * 20));
}

#[test]
fn the_engine_keeps_its_own_clock_when_it_is_not_told() {
    let mut info = info("timeout_match 1000, time_increment 10");
    let clock = |left| Limits::default().with_clock(MS * left, MS * 10);
    info.charge(MS * 300);
    assert_eq!(info.limits(), clock(710));
    info.set("time_left", "500");
    info.charge(MS * 100);
    assert_eq!(info.limits(), clock(410));
    info.restart_clock();
    assert_eq!(info.limits(), clock(1000));
}

#[test]
fn a_search_is_never_endless_by_default() {
    assert_eq!(info("").limits(), per_move(5000));
    assert_eq!(info("max_node -1, max_depth 225").limits(), per_move(5000));
}

#[test]
fn numbers_may_need_64_bits() {
    assert_eq!(info("max_node 5000000000").limits(), Limits::default().with_nodes(5_000_000_000));
    let most = Limits::default().with_nodes(i64::MAX as u64).with_depth(7);
    assert_eq!(info("max_node 18446744073709551615, max_depth 7").limits(), most);
}

#[test]
fn the_table_leaves_room_for_the_rest_of_the_process() {
    let mebibytes = |lines| info(lines).table_bytes() >> 20;
    assert_eq!(mebibytes("timeout_turn 30000, max_memory 367001600"), 350 - 24);
    assert_eq!(mebibytes("hash_size 1048576, max_memory 67108864"), 64 - 24);
    assert_eq!(mebibytes("max_memory 1000"), 0);
    assert_eq!(mebibytes("hash_size 32768"), 32);
    assert_eq!(mebibytes("max_memory 0"), 256);
    assert_eq!(mebibytes("max_memory -1"), 256);
}

#[test]
fn short_moves_get_a_small_table() {
    for limit in ["timeout_turn 100", "timeout_match 2000", "max_node 10000"] {
        assert_eq!(info(&format!("max_memory 367001600, {limit}")).table_bytes(), 8 << 20);
    }
}

#[test]
fn threads_count_against_the_memory_too() {
    let equipment = |threads| {
        let info = Info { threads, ..info("max_memory 67108864") };
        (info.threads(), info.table_bytes() >> 20)
    };
    assert_eq!([3, 64].map(equipment), [(3, 34), (7, 22)]);
}

#[test]
fn there_is_one_thread_at_least_and_one_for_each_core_at_most() {
    assert_eq!(info("thread_num 0").threads(), 1);
    assert_eq!(info("thread_num 100000").threads(), Searcher::max_threads());
}
