//! Removes erased customers' text from a result that was written before their erasure.

use super::csv::{Csv, unescape_text};

/// Columns that can hold a customer's id. An import's `value` quotes a cell of the file.
const ID_COLUMNS: [&str; 3] = ["customer", "counterparty", "value"];
/// Columns whose text belongs to the row's `customer`.
const TEXT_COLUMNS: [&str; 4] = ["member", "reference", "reason", "metadata"];

/// `rows` are whole CSV rows with the columns of `header`. `is_erased` takes a customer's id.
pub fn redact_rows(
    header: &str,
    rows: &[u8],
    is_erased: impl Fn(&str) -> bool,
) -> csv::Result<Vec<u8>> {
    let is_erased = |cell: &str| is_erased(unescape_text(cell));
    let mut reader = csv::ReaderBuilder::new().has_headers(false).flexible(true).from_reader(rows);
    let mut output = Csv::default();
    for row in reader.records() {
        let row = row?;
        let cells = header.split(',').zip(&row);
        let is_owner_erased =
            cells.clone().any(|(column, cell)| column == "customer" && is_erased(cell));
        for (column, cell) in cells {
            let is_redacted = (is_owner_erased && TEXT_COLUMNS.contains(&column))
                || (ID_COLUMNS.contains(&column) && is_erased(cell));
            output.value(if is_redacted { "" } else { cell });
        }
        output.end_row();
    }
    Ok(output.into_bytes())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn redacts_only_the_erased_customer() {
        let rows = "'=ann,-5,bob,\"a,\nb\"\nbob,5,'=ann,\"'=c,d\"\n";
        let header = "customer,amount,counterparty,reason";
        let redacted = redact_rows(header, rows.as_bytes(), |id| id == "=ann").unwrap();
        assert_eq!(str::from_utf8(&redacted), Ok(",-5,bob,\nbob,5,,\"'=c,d\"\n"));
    }
}
