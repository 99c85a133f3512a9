#include "kiosk/curator/studio/server.hpp"

#include "kiosk/curator/studio/admission.hpp"
#include "kiosk/curator/studio/https.hpp"
#include "kiosk/curator/studio/preview.hpp"
#include "kiosk/curator/studio/refusal.hpp"
#include "kiosk/curator/studio/replies.hpp"
#include "kiosk/curator/studio/responses.hpp"
#include "kiosk/curator/studio/studio.hpp"
#include "kiosk/system/files/files.hpp"

#include <httplib.h>

#include <csignal>
#include <future>
#include <iostream>

namespace senet::studio {
namespace {

namespace fs = std::filesystem;
using Clock = std::chrono::steady_clock;
using httplib::Request;
using httplib::Response;

constexpr int deepest_request = 24;

void send_page(Response& response, const char* name, const char* type) {
    const fs::path file = shipped_locations().generated / "studio" / name;
    send(response, read_file(file).value_or(file.string() + " is missing; install the program again"), type);
}

void refuse(Response& response, const Refused& refused) {
    response.status = refused.status;
    send(response, refused.json());
}

/// Whatever `answer` throws becomes a refusal that the page can explain.
void guarded(Response& response, const std::function<void()>& answer) {
    try {
        answer();
    } catch (const std::exception& failure) {
        refuse(response, refusal_for(failure));
    }
}

Json body_of(const Request& request) {
    return Json::parse(request.body, [](int depth, Json::parse_event_t, const Json&) {
        if (depth > deepest_request)
            throw bad_request("the request is nested too deep");
        return true;
    });
}

class Server {
public:
    Server(Source source, Endpoint endpoint)
        : closes_when_idle_(source.as_draft), endpoint_(std::move(endpoint)),
          certificate_(endpoint_.is_loopback() ? std::nullopt
                                               : std::optional(kept_certificate(source.state))),
          studio_(std::move(source)) {
        http_.set_default_headers(
            {{"Content-Security-Policy",
              "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; media-src "
              "'self'; "
              "connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'"},
             {"X-Content-Type-Options", "nosniff"},
             {"Referrer-Policy", "same-origin"},
             {"Cross-Origin-Resource-Policy", "same-origin"},
             {"Cache-Control", "no-store"}});
        // A refused request's body is never read, so its connection must not be used again.
        http_.set_keep_alive_max_count(1);
        http_.set_tcp_nodelay(true);
        http_.set_read_timeout(30);
        http_.set_write_timeout(30);
        // httplib's own choice would let another program share the port.
        http_.set_socket_options([](socket_t socket) {
            const int yes = 1;
            ::setsockopt(socket, SOL_SOCKET, SO_REUSEADDR, &yes, sizeof yes);
        });
        http_.new_task_queue = [] { return new httplib::ThreadPool(16); };
        http_.set_pre_routing_handler([this](const Request& request, Response& response) {
            bool admitted = false;
            guarded(response, [&] { admitted = admit(access_, endpoint_, request, response); });
            return admitted ? httplib::Server::HandlerResponse::Unhandled
                            : httplib::Server::HandlerResponse::Handled;
        });
        add_routes();
    }
    Server(const Server&) = delete;
    Server& operator=(const Server&) = delete;
    ~Server() {
        painter_thread_.enqueue([this] { preview_.reset(); });
        painter_thread_.shutdown();
    }

    void run(const sigset_t& stop_signals) {
        const int wanted = endpoint_.port;
        endpoint_.port = wanted == 0                                  ? http_.bind_to_any_port(endpoint_.host)
                         : http_.bind_to_port(endpoint_.host, wanted) ? wanted
                                                                      : -1;
        if (endpoint_.port < 0)
            throw std::runtime_error("cannot listen on " + endpoint_.host + ':' + std::to_string(wanted) +
                                     "; the port may be in use, or the address not this computer's");
        auto listening = std::async(std::launch::async, [this] { http_.listen_after_bind(); });
        while (!http_.is_running() &&
               listening.wait_for(std::chrono::milliseconds(1)) != std::future_status::ready) {
        }
        for (const std::string& address : addresses_of(endpoint_))
            std::cout << "The studio is open at " << address << "?code=" << access_.code() << '\n';
        if (certificate_)
            std::cout << "A browser will warn that it does not know the certificate. Go on if it shows this "
                         "SHA-256 "
                         "fingerprint: "
                      << certificate_->fingerprint() << '\n';
        std::cout.flush();
        const timespec second{1, 0};
        while (::sigtimedwait(&stop_signals, nullptr, &second) < 0 && http_.is_running())
            if (closes_when_idle_ && access_.is_idle(Clock::now()))
                break;
        http_.stop();
    }

private:
    void get(const char* path, const std::function<void(const Request&, Response&)>& answer) {
        http_.Get(path, [answer](const Request& request, Response& response) {
            guarded(response, [&] { answer(request, response); });
        });
    }

    void post(const char* path, const std::function<Json(const Json&)>& answer) {
        http_.Post(path, [this, answer](const Request& request, Response& response) {
            guarded(response, [&] {
                const Json body = body_of(request);
                send(response, replies_.once(body.value("once", ""), [&] { return answer(body); }));
            });
        });
    }

    Json preview(const Json& request) {
        std::packaged_task<Json()> task([&, content = studio_.exhibit()] {
            return (preview_ ? *preview_ : preview_.emplace()).show(content, request);
        });
        std::future<Json> answer = task.get_future();
        painter_thread_.enqueue([owned = std::make_shared<decltype(task)>(std::move(task))] { (*owned)(); });
        return answer.get();
    }

    Json receive(const Request& request, const httplib::ContentReader& read) {
        const TemporaryFolder place = studio_.place_for_upload();
        std::ofstream file(place.path / "upload", std::ios::binary);
        // It is read to its end even on a full disk, since a browser hears no answer while it is sending.
        const auto keep = [&](const char* bytes, std::size_t count) {
            file.write(bytes, static_cast<std::streamsize>(count));
            return true;
        };
        if (request.is_multipart_form_data() || !read(keep))
            throw Refused(500, "failed", "the upload was cut short");
        if (!file.flush())
            throw Refused(507, "disk-full");
        return replies_.once(request.get_param_value("once"), [&] {
            return studio_.take({request.get_param_value("kind"), request.get_param_value("name"),
                                 request.get_param_value("language"), request.get_param_value("key")},
                                place.path / "upload");
        });
    }

    void send_download(Response& response) {
        const Jobs::Download download = studio_.jobs().download();
        if (download.name.empty())
            throw Refused(404, "missing");
        const auto file = std::make_shared<std::ifstream>(download.file, std::ios::binary);
        response.set_header("Content-Disposition", "attachment; filename=\"" + download.name + '"');
        response.set_content_provider(fs::file_size(download.file), "application/octet-stream",
                                      [file](std::size_t offset, std::size_t count, httplib::DataSink& sink) {
                                          std::vector<char> chunk(std::min<std::size_t>(count, 1 << 18));
                                          return file->seekg(static_cast<std::streamoff>(offset))
                                                     .read(chunk.data(), std::ssize(chunk)) &&
                                                 sink.write(chunk.data(), chunk.size());
                                      });
    }

    void add_routes() {
        get("/", [](const Request&, Response& response) {
            send_page(response, "index.html", "text/html; charset=utf-8");
        });
        get("/studio.js", [](const Request&, Response& response) {
            send_page(response, "studio.js", "text/javascript; charset=utf-8");
        });
        get("/studio.css", [](const Request&, Response& response) {
            send_page(response, "studio.css", "text/css; charset=utf-8");
        });
        get("/api/state", [this](const Request& request, Response& response) {
            // The job is read first, so that one which has ended never comes with the state from before.
            const Json job = studio_.jobs().status();
            Json state = studio_.state(request.get_param_value("known"));
            state["job"] = job;
            send(response, state);
        });
        get("/api/texts", [this](const Request&, Response& response) { send(response, studio_.texts()); });
        get("/api/changes",
            [this](const Request&, Response& response) { send(response, studio_.changes()); });
        get("/api/job",
            [this](const Request&, Response& response) { send(response, studio_.jobs().status()); });
        get("/api/download", [this](const Request&, Response& response) { send_download(response); });
        get("/api/picture", [this](const Request& request, Response& response) {
            const int side = request.has_param("large") ? 900 : 160;
            send(response,
                 request.has_param("file") ? studio_.picture(request.get_param_value("file"), side)
                                           : Media::shipped_picture(request.get_param_value("name"), side),
                 "image/png");
        });
        get("/api/speech", [this](const Request& request, Response& response) {
            send(response,
                 studio_.speech(request.get_param_value("language"), request.get_param_value("key")),
                 "audio/wav");
        });
        post("/api/edit", [this](const Json& request) { return studio_.edit(request); });
        post("/api/preview", [this](const Json& request) { return preview(request); });
        for (const auto& [path, stack] :
             {std::pair("/api/undo", History::Stack::undo), {"/api/redo", History::Stack::redo}})
            post(path, [this, from = stack](const Json& request) {
                studio_.reverse(from, request.at("id"));
                return Json::object();
            });
        post("/api/upgrade", [this](const Json&) {
            studio_.take_additions();
            return Json::object();
        });
        post("/api/discard", [this](const Json&) {
            studio_.discard();
            return Json::object();
        });
        post("/api/job", [this](const Json& request) {
            studio_.jobs().start(request);
            return studio_.jobs().status();
        });
        http_.Post("/api/upload",
                   [this](const Request& request, Response& response, const httplib::ContentReader& read) {
                       guarded(response, [&] { send(response, receive(request, read)); });
                   });
    }

    bool closes_when_idle_;
    Endpoint endpoint_;
    /// None on loopback.
    std::optional<Certificate> certificate_;
    Access access_{Clock::now()};
    Studio studio_;
    Replies replies_;
    std::optional<Preview> preview_;
    httplib::ThreadPool painter_thread_{1};
    std::unique_ptr<httplib::Server> owned_http_ =
        certificate_ ? https_server(*certificate_) : std::make_unique<httplib::Server>();
    httplib::Server& http_ = *owned_http_;
};

} // namespace

void serve(Source source, const std::string& listen) {
    Endpoint endpoint = parse_endpoint(listen);
    // Before any thread starts, so that every one inherits these.
    sigset_t stop_signals;
    sigemptyset(&stop_signals);
    for (const int signal : {SIGINT, SIGTERM, SIGHUP})
        sigaddset(&stop_signals, signal);
    ::pthread_sigmask(SIG_BLOCK, &stop_signals, nullptr);
    std::signal(SIGPIPE, SIG_IGN);
    std::signal(SIGXFSZ, SIG_IGN);
    // The exhibit may run as another user, and on a kiosk its visitors come first.
    ::umask(022);
    if (source.as_draft)
        std::ignore = ::nice(10);
    Server(std::move(source), std::move(endpoint)).run(stop_signals);
}

} // namespace senet::studio
