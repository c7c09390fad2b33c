//! What the name of a column says about its use.

/// What a column holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    /// Names or serial numbers of the rows.
    Label,
    Time,
    Weight,
    Due,
    Release,
    X,
    Y,
    Z,
    /// A usual name for a column, but for none of the uses above.
    Other,
}

/// Words in several languages. The first role with a word in the name wins, so "due time" is no duration.
const WORDS: [(Role, &str); 10] = [
    (
        Role::Due,
        "due deadline duedate d dj frist termin fällig fälligkeit échéance echeance plazo vencimiento prazo scadenza \
         срок дедлайн 截止 期限 交期 交货期 納期 締切 마감",
    ),
    (
        Role::Release,
        "release released releasetime releasedate arrival arrivals arrive arrives arrived arriving arr arrivaltime \
         arrivetime at r rj ready readytime available submit submitted submission submittime freigabe ankunft \
         ankunftszeit arrivée arrivee llegada chegada arrivo aankomst aankomsttijd прибытие прибытия поступление \
         поступления 到达 到達 到着 提交 도착",
    ),
    (Role::Other, "start end finish completion wait waiting setup priority 开始 開始 结束 結束 完成 优先"),
    (Role::Weight, "weight weights w wj gewicht gewichtung poids peso waga vikt вес 权重 權重 权值 重み 가중치"),
    (
        Role::Time,
        "time times duration length processing runtime burst bursttime bt minutes hours seconds days p pj t zeit dauer laufzeit \
         bearbeitungszeit durée duree temps tiempo duración duracion tempo duração durata duur tijd czas tid время \
         длительность 时间 時間 时长 時長 耗时 工时 시간",
    ),
    (Role::X, "x easting lon lng longitude 横坐标 橫坐標"),
    (Role::Y, "y northing lat latitude 纵坐标 縱坐標"),
    (Role::Z, "z"),
    (Role::Other, "value values score amount price count size height age points wert valeur valor 值 分数 成绩"),
    (
        Role::Label,
        "job jobs task name id pid label index idx no nr # № row item process point node city bunch flower auftrag aufgabe \
         tâche tache nom tarea trabajo nombre tarefa nome naam задача имя 工作 作业 作業 任务 任務 名称 名稱 名前 编号 \
         編號 序号 작업 이름",
    ),
];

const TOTALS: &str =
    "total totals sum subtotal summe gesamt somme suma totale totaal итого всего 合计 合計 总计 總計 합계";

const REMARKS: &str = "remark remarks note notes comment comments bemerkung bemerkungen kommentar remarque remarques \
                       commentaire comentario observaciones примечание 备注 備註 備考 비고";

fn is_among(word: &str, list: &str) -> bool {
    list.split(' ').any(|known| known == word)
}

impl Role {
    pub(super) fn of(name: &str) -> Option<Self> {
        let name = name.chars().take(100).collect::<String>().to_lowercase();
        // A unit in brackets says nothing about the use: "due (days)".
        let name = name.split(['(', '[', '（']).next().unwrap_or_default().trim();
        let words: Vec<&str> = name.split(|c: char| !c.is_alphanumeric()).collect();
        let matches = |known: &str| match known.chars().next() {
            // These scripts put no spaces between words.
            Some('\u{2e80}'..) => name.contains(known),
            _ if (known.len() == 1 && !matches!(known, "x" | "y" | "z")) || known == "at" => name == known,
            _ => name == known || words.contains(&known),
        };
        let joined = name.replace(['_', '.'], "");
        let found = WORDS.iter().find(|(_, list)| list.split(' ').any(matches) || is_among(&joined, list));
        found.map(|&(role, _)| role)
    }
}

/// Whether a column with this name holds remarks.
pub(super) fn means_remarks(name: &str) -> bool {
    is_among(&name.to_lowercase(), REMARKS)
}

/// Whether a row with this label adds up the others.
pub(super) fn means_total(label: &str) -> bool {
    if !(1..=40).contains(&label.len()) {
        return false;
    }
    let label = label.to_lowercase();
    is_among(label.trim_start_matches("grand ").trim_end_matches([':', '：']), TOTALS)
}
