#include "kiosk/museum/state/stick_service.hpp"

#include <gio/gio.h>
#include <gio/gunixsocketaddress.h>
#include <stdexcept>

namespace senet {

void StickService::ask(const std::string& action, const std::filesystem::path& medium) const {
    if (!manages(medium))
        return;
    constexpr int longest_wait_seconds = 120;
    const std::string request = action + ' ' + medium.filename().string() + '\n';
    g_autoptr(GError) error = nullptr;
    g_autoptr(GSocketAddress) address = g_unix_socket_address_new(socket.c_str());
    g_autoptr(GSocketClient) client = g_socket_client_new();
    g_socket_client_set_timeout(client, longest_wait_seconds);
    g_autoptr(GSocketConnection) connection =
        g_socket_client_connect(client, G_SOCKET_CONNECTABLE(address), nullptr, &error);
    if (connection == nullptr ||
        !g_output_stream_write_all(g_io_stream_get_output_stream(G_IO_STREAM(connection)), request.data(),
                                   request.size(), nullptr, nullptr, &error))
        throw std::runtime_error(socket.string() + ": " + error->message);

    // The answer is one line: "ok", or what went wrong.
    g_autoptr(GDataInputStream) lines =
        g_data_input_stream_new(g_io_stream_get_input_stream(G_IO_STREAM(connection)));
    g_autofree char* answer = g_data_input_stream_read_line(lines, nullptr, nullptr, nullptr);
    if (answer == nullptr)
        throw std::runtime_error(socket.string() + " did not answer");
    if (std::string(answer) != "ok")
        throw std::runtime_error(answer);
}

} // namespace senet
