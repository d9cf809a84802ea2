use crate::run::goren;

#[test]
fn the_speed_is_the_nodes_over_the_time() {
    let result = goren("bench --json").json();
    let [nodes, ms, speed] =
        ["nodes", "ms", "nodes_per_second"].map(|key| result[key].as_f64().unwrap());
    assert!((speed * ms / 1000.0 / nodes - 1.0).abs() < 0.01, "{result}");
}
