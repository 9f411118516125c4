//! The worker that does whatever could take longer than a frame.

fn main() {
    #[cfg(target_arch = "wasm32")]
    {
        let mut session = ninefold::job::Session::new(ninefold::web::clock::now);
        ninefold::web::worker::serve(move |request, reply| reply.send(&session.run(request)));
    }
}
