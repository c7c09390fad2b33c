use proptest::prelude::*;

use super::*;
use crate::classics::trace::Recorder;
use crate::number::tests::lists;
use crate::testing::seeded;

fn agrees_with_all_pairs(points: &Points) {
    let pairs = (0..points.len()).flat_map(|b| (0..b).map(move |a| [a, b]));
    let expected = pairs.min_by_key(|&rows| (points.distance_squared(rows), rows)).unwrap();
    assert_eq!(textbook::closest_pair(points, &mut Recorder::silent()).unwrap().rows, expected);
    assert_eq!(closest_pair(points, &Run::new().threads(1)).unwrap().rows, expected);
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn numbers_of_any_size_give_the_first_closest_pair(values in lists(4..90)) {
        agrees_with_all_pairs(&values.chunks_exact(2).map(|xy| (xy[0].clone(), xy[1].clone())).collect());
    }

    #[test]
    fn distinct_points_give_the_first_closest_pair(
        points in prop::collection::btree_set((0..30i128, 0..60i128), 2..90).prop_map(Vec::from_iter).prop_shuffle(),
        unit in prop::sample::select(vec![1, (1i128 << 119) - 1]),
    ) {
        agrees_with_all_pairs(&points.into_iter().map(|(x, y)| (x * unit, y * unit)).collect());
    }
}

#[test]
fn lines_lattices_and_clusters_agree_with_the_textbook_on_several_threads() {
    let shapes: [fn(i64) -> (i64, i64); 4] = [
        |i| (5, 3 * i),
        |i| (i % 70, i / 70),
        |i| (i % 3 * 1_000_000 + i * i % 4999, i),
        |i| (i * i % 65_521, i * i * i % 65_537),
    ];
    for shape in shapes {
        let points: Points = (0..4500).map(|i| shape(i * 7919 % 4500)).collect();
        let expected = textbook::closest_pair(&points, &mut Recorder::silent()).unwrap().rows;
        assert_eq!(closest_pair(&points, &Run::new().threads(3)).unwrap().rows, expected);
    }
}

fn read(text: &str) -> Result<Vec<String>> {
    let points = Points::read(text.as_bytes(), &PointColumns::default(), &Default::default(), &Run::new())?;
    Ok(points.coordinates.iter().map(|number| number.to_string()).collect())
}

#[test]
fn points_come_in_many_forms() {
    let forms = [
        "1,5\n2,7\n",
        "2\n1 5\n2 7\n",
        "Y;name;X\n5,0;a;1\n7;b;2\n",
        ",east,north\n0,1,5\n1,2,7\n",
        "# x y\n1.0e+00 5.0e+00\n2.0e+00 7.0e+00\n",
        "[(1, 5), (2.0, 7)]\n",
        "points = np.array([[1, 5],\n  [2, 7]])\n",
        "Points (m)\n(1 5)\n(2 7)\n",
        "(1, 5) a\n(2, 7) b\n",
        "2\n{{1,5},{2,7}}\n",
        "P1(1,0; 5)  P2(2; 7)\n",
        "name,place\na,\"(1, 5)\"\nb,\"(2, 7)\"\n",
        "name,x (m),y (m)\n\"a (8, 9)\",1,5\n\"b (9, 9)\",2,7\n",
        "1,5,\"a (8, 9, 1)\"\n2,7,b\n",
        "2\n1 5\n2 7\n0\n",
        "1\n2\n1 5\n2 7\n",
        "Points for week 12\n1 5\n2 7\n",
        "NAME : two\nDIMENSION: 2\nNODE_COORD_SECTION\n 1 1.0 5e0\n 2 2 7\nDEMAND_SECTION\n1 0\n2 9\nEOF\n",
    ];
    for form in forms {
        assert_eq!(read(form).expect(form), ["1", "5", "2", "7"], "{form}");
    }
}

#[test]
fn what_is_not_a_set_of_points_in_the_plane_is_refused() {
    let faults = [
        ("1\n2\n", "two coordinates"),
        ("1 2 3\n4 5 6\n", "cannot tell"),
        ("x,y,z\n1,2,3\n4,5,6\n", "third coordinate"),
        ("DIMENSION: 3\nNODE_COORD_SECTION\n1 0 0\n2 1 1\n", "line 1: DIMENSION is 3"),
        ("NODE_COORD_SECTION\n1 0 0 0\n", "line 2"),
        ("NODE_COORD_SECTION\n1 0 0\nx 1 1\n3 2 2\n", "line 3"),
        ("EDGE_WEIGHT_TYPE: EXPLICIT\nEDGE_WEIGHT_SECTION\n0 1\n", "EXPLICIT"),
        ("EDGE_WEIGHT_TYPE: EUC_3D\nNODE_COORD_SECTION\n1 0 0 0\n", "EUC_3D"),
        ("EDGE_WEIGHT_TYPE: GEO\n", "no coordinates"),
        ("(1, 2)\n(3, x)\n", "line 2"),
        ("(1, 2, 3)\n(3, 4, 5)\n", "two numbers"),
        ("(1, 2)\n7\n(3, 4)\n(5, 6)\n", "stands among"),
        ("3\n(1, 2)\n(3, 4)\n", "announces 3"),
        ("2\n0 0\n1 1\n3\n0 0\n1 1\n0\n", "line 4: case 2 announces 3"),
        ("2\n0 0\n1 1\n0\n2\n0 0\n1 1\n", "line 5"),
        ("3\n2\n0 0\n1 1\n", "announces 3 cases"),
    ];
    for (text, cause) in faults {
        let error = read(text).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}

fn tsplib(metric: &str, nodes: &[(String, String)]) -> Points {
    let nodes: String = (1..).zip(nodes).map(|(number, (x, y))| format!("{number} {x} {y}\n")).collect();
    let text = format!("EDGE_WEIGHT_TYPE : {metric}\nNODE_COORD_SECTION\n{nodes}EOF\n");
    Points::read(text.as_bytes(), &PointColumns::default(), &Default::default(), &Run::new()).unwrap()
}

/// TSPLIB's formulas as they are published, without the last rounding.
fn published(metric: &str, a: [f64; 2], b: [f64; 2]) -> f64 {
    let (dx, dy) = ((a[0] - b[0]).abs(), (a[1] - b[1]).abs());
    let pi: f64 = "3.141592".parse().unwrap();
    let angle =
        |x: f64| if metric == "GEO" { pi * (x.trunc() + 5.0 * x.fract() / 3.0) / 180.0 } else { x.to_radians() };
    let [a, b] = [a.map(angle), b.map(angle)];
    let (q1, q2, q3) = ((a[1] - b[1]).cos(), (a[0] - b[0]).cos(), (a[0] + b[0]).cos());
    match metric {
        "CEIL_2D" => dx.hypot(dy),
        "ATT" => dx.hypot(dy) / 10_f64.sqrt(),
        "MAN_2D" => dx + dy,
        "MAX_2D" => dx.max(dy),
        _ => 6378.388 * (((1.0 + q1) * q2 - (1.0 - q1) * q3) / 2.0).min(1.0).acos(),
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn each_metric_agrees_with_its_formula_on_all_pairs(
        metric in prop::sample::select(vec!["CEIL_2D", "ATT", "MAN_2D", "MAX_2D", "GEO", "GEOM"]),
        hundredths in prop::collection::vec((-9000..=9000, -18000..=18000), 2..70),
        shrink in prop::sample::select(vec![1, 30, 1000]),
    ) {
        let nodes: Vec<[f64; 2]> = hundredths.iter().map(|&(x, y)| [x, y].map(|n| f64::from(n / shrink) / 100.0)).collect();
        let points = tsplib(metric, &Vec::from_iter(nodes.iter().map(|[x, y]| (x.to_string(), y.to_string()))));
        let pairs = || (0..nodes.len()).flat_map(|b| (0..b).map(move |a| [a, b]));
        let length = |[a, b]: [usize; 2]| published(metric, nodes[a], nodes[b]);
        let least = pairs().map(length).fold(f64::INFINITY, f64::min);
        let pair = closest_pair(&points, &Run::new().threads(1))?;
        prop_assert!((length(pair.rows) - least).abs() < 1e-3 && (pair.distance() - least).abs() < 1e-3);
        let own = |rows| Pair { points: &points, rows }.distance_squared();
        prop_assert_eq!(Some(pair.rows), pairs().min_by_key(|&rows| (own(rows), rows)));
    }
}

#[test]
fn minutes_carry_and_the_earth_is_round() {
    for (nodes, kilometres) in [
        ([("10.00", "20.59"), ("10.00", "21.01"), ("12.10", "30.10"), ("12.30", "30.10")], 3.654),
        ([("0", "179.59"), ("0", "-179.59"), ("5", "5"), ("5", "5.10")], 3.719),
    ] {
        let points = tsplib("GEO", &nodes.map(|(x, y)| (x.into(), y.into())));
        let pair = closest_pair(&points, &Run::new()).unwrap();
        assert!(pair.rows == [0, 1] && (pair.distance() - kilometres).abs() < 1e-3, "{pair}");
        assert!(trace(&points).unwrap_err().message().contains("GEO"));
    }
}
