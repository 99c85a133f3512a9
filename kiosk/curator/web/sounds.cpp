#include "kiosk/curator/web/sounds.hpp"

#include "kiosk/system/sound_file/sound_file.hpp"

#include <lame/lame.h>

#include <memory>

namespace senet::web {
namespace {

std::string mp3_of(const Clip& clip) {
    const std::unique_ptr<lame_global_flags, decltype(&lame_close)> encoder(lame_init(), lame_close);
    lame_set_num_channels(encoder.get(), 1);
    lame_set_in_samplerate(encoder.get(), static_cast<int>(clip.rate));
    lame_set_VBR(encoder.get(), vbr_default);
    lame_set_VBR_q(encoder.get(), 4);
    const int count = static_cast<int>(clip.samples.size());
    // The most that it can need: 320 kbit/s, and its last frames.
    const int room = static_cast<int>(clip.duration().count()) * 40 + 16'384;
    std::string mp3(room, '\0');
    auto* bytes = reinterpret_cast<unsigned char*>(mp3.data());
    const int body =
        lame_init_params(encoder.get()) < 0
            ? -1
            : lame_encode_buffer(encoder.get(), clip.samples.data(), nullptr, count, bytes, room);
    const int end = body < 0 ? -1 : lame_encode_flush(encoder.get(), bytes + body, room - body);
    if (end < 0)
        throw SoundError("it cannot be made into an MP3");
    // The first frame tells a browser how much silence the encoder has added.
    lame_get_lametag_frame(encoder.get(), bytes, room);
    mp3.resize(body + end);
    return mp3;
}

} // namespace

std::string add_sound(Files& files, const std::filesystem::path& file) {
    return files.add_carried(mp3_of(read_sound_file(file)));
}

} // namespace senet::web
