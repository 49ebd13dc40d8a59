//! Tells the requests that a closing connection turned away from those that may have been carried out.

use crate::common::failure::causes;

/// A server that sends GOAWAY names the last request that it took, and has not looked at later ones.
/// API servers do so when they stop, and at random under `--goaway-chance`.
pub fn was_not_processed(error: &(dyn std::error::Error + 'static)) -> bool {
    let is_turned_away = |error: &h2::Error| {
        error.is_remote()
            && (error.is_go_away() || error.reason() == Some(h2::Reason::REFUSED_STREAM))
    };
    causes(error).any(|cause| {
        cause.downcast_ref::<h2::Error>().is_some_and(is_turned_away)
            // The connection closed while the request still waited to be sent.
            || cause.downcast_ref::<hyper::Error>().is_some_and(hyper::Error::is_canceled)
    })
}

#[cfg(test)]
mod tests {
    use hyper_util::rt::TokioExecutor;
    use kube::client::Body;
    use tokio::io::{AsyncReadExt, AsyncWriteExt};

    use super::*;

    const SETTINGS: [u8; 9] = [0, 0, 0, 4, 0, 0, 0, 0, 0];
    const HEADERS: u8 = 1;

    /// The error of a request to a server that reads it, says GOAWAY, and hangs up.
    async fn after_go_away(last_stream: u8) -> kube::Error {
        let listener = tokio::net::TcpListener::bind("127.0.0.1:0").await.unwrap();
        let url = format!("http://{}/", listener.local_addr().unwrap());
        tokio::spawn(async move {
            let (mut socket, _) = listener.accept().await.unwrap();
            socket.write_all(&SETTINGS).await.unwrap();
            let (mut preface, mut head) = ([0; 24], [0; 9]);
            socket.read_exact(&mut preface).await.unwrap();
            while head[3] != HEADERS {
                socket.read_exact(&mut head).await.unwrap();
                socket.read_exact(&mut vec![0; usize::from(head[2])]).await.unwrap();
            }
            let go_away = [0, 0, 8, 7, 0, 0, 0, 0, 0, 0, 0, 0, last_stream, 0, 0, 0, 0];
            socket.write_all(&go_away).await.unwrap();
            socket.shutdown().await.unwrap();
            let _ = socket.read_to_end(&mut Vec::new()).await;
        });
        let http2 = hyper_util::client::legacy::Client::builder(TokioExecutor::new())
            .http2_only(true)
            .build_http::<Body>();
        let request = http::Request::get(url).body(Body::empty()).unwrap();
        kube::Client::new(http2, "default").send(request).await.map(drop).unwrap_err()
    }

    #[tokio::test]
    async fn only_a_request_after_the_last_that_the_server_took_was_not_processed() {
        assert!(was_not_processed(&after_go_away(0).await));
        assert!(!was_not_processed(&after_go_away(1).await));
    }
}
