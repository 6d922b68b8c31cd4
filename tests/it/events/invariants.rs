//! Each of `verify`'s checks on events catches a corruption.

use super::receiver::*;
use crate::harness::*;

#[tokio::test]
async fn each_check_catches_its_corruption() {
    let app = App::with(1, &[LOOPBACK]).await;
    let receiver = Receiver::with_status(200).await;
    let endpoint = Endpoint::at(&app, &receiver.url).await;
    app.customer("team-1").grant(1).await;
    app.customer("team-1").grant(2).await;
    let is_sent = |delivery: &Value| delivery["status"] == "succeeded";
    wait_until("both are sent", async || endpoint.deliveries().await.iter().all(is_sent)).await;
    wait_until("the floor has risen", async || {
        app.database.count("event_numbering WHERE floor > 0").await > 0
    })
    .await;

    for (check, corruption) in [
        ("feed_numbering", "DELETE FROM event_batches WHERE position = 2"),
        ("feed_floor", "UPDATE event_batches SET position = 0 WHERE position = 1"),
        ("event_counts", "UPDATE event_batches SET events = events || events"),
        ("outbound_deliveries", "UPDATE outbound_deliveries SET attempts = '[]'"),
    ] {
        app.assert_verify_catches(check, corruption).await;
    }
}
