//! Files as people save them give the same grants as a clean one, or an error that names the cause.

use std::io::{Cursor, Write};

use super::*;

const CLEAN: &str = "customer,amount,expires_at\n007,1234.5,2031-03-14\nZoë,1000,2031-04-02\n";

const HIDDEN: &str = "<!-- hidden -->";

/// A workbook with these sheets, each given as what its `worksheet` element holds.
pub fn workbook(sheets: &[&str]) -> Vec<u8> {
    styled(sheets, "000", 1)
}

/// The style 1 is a date's, and from 2 on come `copies` that have this format.
fn styled(sheets: &[&str], format: &str, copies: usize) -> Vec<u8> {
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    let mut add = |name: &str, xml: String| {
        archive.start_file(name, zip::write::SimpleFileOptions::default()).unwrap();
        archive.write_all(xml.as_bytes()).unwrap();
    };
    let relation = |id: usize, kind: &str, target: &str| {
        let kinds = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
        format!(r#"<Relationship Id="r{id}" Type="{kinds}/{kind}" Target="{target}"/>"#)
    };
    let (mut names, mut relations) = (String::new(), String::new());
    for (n, sheet) in sheets.iter().enumerate() {
        let state = if sheet.starts_with(HIDDEN) { "hidden" } else { "visible" };
        names += &format!(r#"<sheet name="S{n}" sheetId="{n}" state="{state}" r:id="r{n}"/>"#);
        relations += &relation(n, "worksheet", &format!("worksheets/{n}.xml"));
        add(&format!("xl/worksheets/{n}.xml"), format!("<worksheet>{sheet}</worksheet>"));
    }
    let root = relation(0, "officeDocument", "xl/workbook.xml");
    add("_rels/.rels", format!("<Relationships>{root}</Relationships>"));
    add("xl/workbook.xml", format!("<workbook><sheets>{names}</sheets></workbook>"));
    add("xl/_rels/workbook.xml.rels", format!("<Relationships>{relations}</Relationships>"));
    let formats = r#"<xf numFmtId="164"/>"#.repeat(copies);
    let styles = format!(
        r#"<styleSheet><numFmts><numFmt numFmtId="164" formatCode="{format}"/></numFmts>
           <cellXfs><xf numFmtId="0"/><xf numFmtId="14"/>{formats}</cellXfs></styleSheet>"#
    );
    add("xl/styles.xml", styles);
    archive.finish().unwrap().into_inner()
}

fn sheet(first_amount: &str, first_expiry: &str) -> String {
    let text = |text: &str| format!(r#"<c t="inlineStr"><is><t>{text}</t></is></c>"#);
    let header = ["Customer", "Amount", "Expires at"].map(text).concat();
    format!(
        r#"<sheetData><row r="1">{}</row><row r="3">{header}</row>
           <row r="4"><c s="2"><v>7</v></c><c><v>{first_amount}</v></c>{first_expiry}</row>
           <row r="5">{}<c><v>1000</v></c><c s="1"><v>47940</v></c></row></sheetData>"#,
        text("Spring credits"),
        text("Zoë"),
    )
}

const MARCH_14: &str = r#"<c s="1"><v>47921</v></c>"#;

async fn app() -> App {
    let app = App::start().await;
    app.put("/v1/assets/credits", json!({"scale": 2})).await.ok();
    app
}

#[tokio::test]
async fn other_spellings_give_the_same_grants() {
    let app = app().await;
    import(&app, PLAIN, CLEAN).await.wait_for_status("completed").await;
    let grant = &app.customer("007").list("grants").await[0];
    grant.assert_contains(json!({"amount": 123_450, "expires_at": "2031-03-15T00:00:00Z"}));

    let utf_16 = format!("\u{feff}{}", CLEAN.replace(',', "\t"));
    let plain = sheet("1234.4999999999998", MARCH_14);
    let files: Vec<(&str, Vec<u8>)> = vec![
        ("", format!("\u{feff}{}", CLEAN.replace('\n', "\r\n")).into()),
        ("", CLEAN.replace('\n', "\r").trim_end().into()),
        ("", utf_16.encode_utf16().flat_map(u16::to_le_bytes).collect()),
        ("", format!("Spring credits\nCustomer:,all\n\n{CLEAN},,\n\n{}", &CLEAN[..27]).into()),
        (
            "",
            "sep=;\nExpires At;AMOUNT;Customer;\n14.03.2031;1.234,50;007;\n02.04.2031;1.000;Zoë;"
                .into(),
        ),
        (
            "",
            "customer, amount, expiresAt\n \"007\", 1 234.50, 3/14/2031\nZoë , 1000, 4/2/2031"
                .into(),
        ),
        (
            "&decimal=point&dates=day_first",
            "customer|amount|expires_at\n007|1234.5|14 Mar 2031\nZoë|1,000|02/04/2031".into(),
        ),
        (
            "&utc_offset=-05:00",
            CLEAN.replace("-14", "-14 19:00").replace("-02", "-02 7:00 PM").into(),
        ),
        ("", workbook(&["<sheetData/>", &plain])),
        ("", workbook(&[&format!("{HIDDEN}{}", sheet("1", MARCH_14)), &plain])),
        ("", CLEAN.replace("-14\n", "-14,\n").replace("-02\n", "-02,\n").into()),
        ("", styled(&[&plain], r"[$-409]#000_)\ ;[Red]\(0\)", 1)),
        ("&sheet=s1", workbook(&[&sheet("1", MARCH_14), &plain])),
    ];
    // A row that was read in any other way would be applied or be an error.
    let checks = files.into_iter().enumerate().map(async |(n, (query, file))| {
        let job = import(&app, &format!("{PLAIN}{query}"), file)
            .await
            .wait_until("it ends", |job| !job["finished_at"].is_null())
            .await;
        assert_eq!(job["counts"], json!({"skipped": 2}), "file {n}: {job}");
    });
    join_all(checks).await;
}

#[tokio::test]
async fn a_separator_after_the_only_column_is_no_part_of_it() {
    let app = App::start().await;
    import(&app, &format!("{PLAIN}&amount=3"), "customer;\na;\n")
        .await
        .wait_for_status("completed")
        .await;
    assert_eq!(app.customer("a").balance().await, 3);
}

#[tokio::test]
async fn a_name_that_only_sounds_like_a_total_is_taken() {
    let app = App::start().await;
    let file = "customer,amount,reference\nDim Sum,1,Q3 total\nTotal Wine,1,lump sum";
    import(&app, "category=paid", file)
        .await
        .wait_for_status("completed")
        .await
        .assert_contains(json!({"done": 2}));
}

#[tokio::test]
async fn a_doubt_or_a_fault_is_named_and_nothing_is_applied() {
    let app = app().await;
    let under = |rows: &str| format!("customer,amount,reason\n{rows}\n").into_bytes();
    let plain = sheet("1", MARCH_14);
    let merged = plain.clone() + r#"<mergeCells><mergeCell ref="C4:C5"/></mergeCells>"#;
    let files: Vec<(Vec<u8>, &str)> = vec![
        (under("a,1.000,\nb,2,"), "row 2, column amount: the mark could set off thousands"),
        (under("a,\"1,000\","), "row 2, column amount: the mark could"),
        (under("a,1.5,\nb,\"1,5\",\nc,1.000,"), "row 4, column amount: the mark could"),
        (under("a,0.125,"), "row 2, column amount: has more than 2 decimal places"),
        (under("a,1,\"x\n\"\"y\"\"\"\r\n\r\nb,-1,"), "row 4, column amount: must be from 0.01"),
        (under("a,1,000,"), "row 2: has 4 cells and the header 3"),
        (under("a,1"), "row 2: has 2 cells"),
        (under("a,1,\"open\nb,2,"), "row 2: a quotation mark opens"),
        (under("a,1,\"open\nb,2,\nc,3,\"fine\""), "row 2: a quotation mark opens"),
        (under(&format!("a,1,{}", "x".repeat(70_000))), "row 2: is longer than 64 KiB"),
        ("amount,customer,reason\n1,a,\n5,b, c,".into(), "row 3: has 4 cells and row 2 has 3"),
        ("amount,customer,reason\n5,b, c,\n1,a,".into(), "row 3: has 3 cells and row 2 has 4"),
        (under("a,1,\nTotal credits:,1,"), "row 3, column customer: looks like a row of totals"),
        (under("#SPILL!,1,"), "row 2, column customer: stands for a missing value"),
        (styled(&[&plain], "&quot;C-&quot;0000", 1), "row 4, column customer: is a number that"),
        (
            styled(
                &[&plain.replace(r#"<c s="2"><v>7</v></c><c>"#, r#"<c><v>7</v></c><c s="2">"#)],
                "0%",
                1,
            ),
            "row 4, column amount: is not a number",
        ),
        (styled(&[&plain], &"0".repeat(2000), 1), "the workbook's styles are too many or too long"),
        (styled(&[&plain], "000", 150_000), "the workbook's styles are too many or too long"),
        (workbook(&[&plain.replace("Zoë", &"x".repeat(70_000))]), "row 5: is longer than 64 KiB"),
        (under("a\0,1,"), "row 2, column customer: must hold no control characters"),
        (under("a,1,\0"), "row 2, column reason: must hold no NUL"),
        (under("a,1,\nTotal,1,"), "row 3, column customer: looks like a row of totals"),
        (under("#N/A,1,"), "row 2, column customer: stands for a missing value"),
        (under("1.23457E+11,1,"), "row 2, column customer: a spreadsheet has made"),
        (under("\"1,23457e+11\",1,"), "row 2, column customer: a spreadsheet has made"),
        (under("a\u{a0}b,1,"), "row 2, column customer: holds an unusual space"),
        (under("Zoe\u{308},1,"), "row 2, column customer: holds an unusual space or a detached"),
        ("a,1\ncustomer,amount\nd,2".into(), "row 1: looks like data"),
        (workbook(&[&sheet("1", "<c><f>TODAY()</f><v/></c>")]), "row 4: a formula has no value"),
        (under(""), "the file has no rows"),
        (b"customer,amount\nZo\xeb,1".into(), "row 2: is not UTF-8"),
        (
            "customer,amount,expires_at\na,1,01/02/2031".into(),
            "row 2, column expires_at: the day or",
        ),
        ("customer,amount,expiry\na,1,2031-01-01".into(), "row 1, column C: is none of"),
        ("customer,amount,Amount\na,1,2".into(), "row 1, column C: repeats"),
        ("customer,amount,\na,1,2031-01-01".into(), "row 2, column C: has a value and no header"),
        ("customer,value\na,1".into(), "row 1, column amount: is missing"),
        ("a,1\nb,2".into(), "no header was found"),
        ("PK\x03\x04 and no more".into(), "the file is not a sound xlsx"),
        (workbook(&[&plain, &plain]), "several sheets"),
        (workbook(&[&merged]), "row 4: a cell is merged"),
        (
            workbook(&[&sheet("1", r#"<c t="e"><v>#REF!</v></c>"#)]),
            "row 4, column expires_at: holds a",
        ),
    ];
    let checks = files.into_iter().map(async |(file, expected)| {
        let job = import(&app, PLAIN, file).await;
        let reason = job.wait_for_status("failed").await["reason"].clone();
        assert!(reason.text().starts_with(expected), "{reason} is not {expected}");
        json!(job.rows().await).assert_contains(json!([{"outcome": "error"}]));
    });
    join_all(checks).await;
    assert_eq!(app.database.count("grants").await, 0);
}

#[tokio::test]
async fn a_currency_without_a_price_is_an_error_unless_it_names_the_asset() {
    let app = App::start().await;
    app.put("/v1/assets/usd", json!({"scale": 2})).await.ok();
    let start_import = async |options: &str, file: &str| {
        import(&app, &format!("{PLAIN}&asset=usd{options}"), file).await
    };
    for (options, file) in [
        ("", "customer,amount,currency\nb,5000,JPY"),
        ("", "customer,amount,price,currency\nb,5000,,JPY"),
        ("&currency=JPY", "customer,amount\nb,5000"),
    ] {
        let job = start_import(options, file).await;
        job.wait_for_status("failed").await;
        json!(job.rows().await)
            .assert_contains(json!([{"row": "2", "column": "currency", "value": "JPY"}]));
    }
    assert_eq!(app.database.count("grants").await, 0);
    start_import("", "customer,amount,currency\na,5,USD").await.wait_for_status("completed").await;
    start_import("&currency=EUR", "customer,amount,price\nb,5,4\nc,5,")
        .await
        .wait_for_status("completed")
        .await;
}
