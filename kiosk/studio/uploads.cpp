// Studio's part in uploads: what may be sent, and where it is put.
#include "kiosk/check/report.hpp"
#include "kiosk/load/folder.hpp"
#include "kiosk/load/spelling.hpp"
#include "kiosk/store/folder_copy.hpp"
#include "kiosk/studio/archive.hpp"
#include "kiosk/studio/refusal.hpp"
#include "kiosk/studio/studio.hpp"
#include "kiosk/studio/text_steps.hpp"
#include "kiosk/translate/translate.hpp"

#include <algorithm>

namespace senet::studio {
namespace {

namespace fs = std::filesystem;

struct UploadKind {
    std::string_view name;
    std::size_t most_bytes;
    /// The extensions that it may have, each followed by a space. Empty for a file that is not kept.
    std::string_view extensions;
};

constexpr std::array<UploadKind, 5> upload_kinds{
    {{"picture", 400 << 20, ".jpg .jpeg .jfif .png .tif .tiff .webp .heic .heif .svg "},
     {"font", 100 << 20, ".ttf .otf .ttc "},
     {"recording", 100 << 20, ".wav .flac .ogg .opus .mp3 .aif .aiff "},
     {"xliff", most_xliff_bytes, ""},
     {"zip", most_copied_bytes, ""}}};

const UploadKind& kind_named(const std::string& name) {
    const auto* kind = std::ranges::find(upload_kinds, name, &UploadKind::name);
    if (kind == upload_kinds.end())
        throw bad_request("nothing of that kind can be uploaded");
    return *kind;
}

} // namespace

std::size_t upload_limit(const std::string& kind) {
    return kind_named(kind).most_bytes;
}

Json upload_limits() {
    Json limits;
    for (const UploadKind& kind : upload_kinds)
        limits[std::string(kind.name)] = {{"bytes", kind.most_bytes},
                                          {"extensions", reading::split(kind.extensions, " ")}};
    return limits;
}

fs::path Studio::place_for_upload() {
    const std::lock_guard lock(mutex_);
    return draft_.scratch() / std::to_string(++uploads_);
}

/// A file of the same name is never replaced, unless it is the same file.
std::string Studio::free_name(const Upload& upload, const fs::path& file) const {
    const fs::path given(upload.name.substr(upload.name.find_last_of("/\\") + 1));
    const std::string extension = reading::lower(given.extension().string());
    if (const UploadKind& kind = kind_named(upload.kind);
        extension.empty() || kind.extensions.find(extension + ' ') == std::string::npos)
        throw Refused(415, "type", std::string(kind.extensions));
    if (upload.kind == "recording")
        return "recordings/" + upload.language + '/' + upload.key + extension;
    std::string stem = reading::collapsed(given.stem().string());
    // What Windows forbids in a name, and what would hide the file from the loader.
    std::ranges::replace_if(
        stem,
        [](char letter) { return std::string_view("<>:\"|?*.~#").find(letter) != std::string_view::npos; },
        '-');
    const std::vector<std::string> others = files_in(workspace_.catalogue(), upload.kind + 's');
    for (int number = 1;; ++number) {
        std::string name = upload.kind + "s/" + stem + (number == 1 ? "" : '-' + std::to_string(number));
        const auto has_stem = [&](const std::string& other) {
            return reading::lower(other).starts_with(reading::lower(name) + '.');
        };
        if (have_same_bytes(draft_.folder() / (name + extension), file) ||
            std::ranges::none_of(others, has_stem))
            return name += extension;
    }
}

Json Studio::take_translation(const Upload& upload, const fs::path& file) {
    const Loaded loaded = load_exhibit({draft_.folder(), shipped_locations().assets});
    if (!loaded.exhibit)
        throw Refused(409, "errors");
    reading::Problems ignored;
    const XliffImport result =
        import_xliff(*loaded.exhibit, reading::read_start(file, most_xliff_bytes, {ignored, ""}).value_or(""),
                     upload.name);
    if (count_errors(result.problems) > 0)
        throw Refused(422, "translation", "", lines_of(result.problems));
    if (result.changed > 0) {
        // The importer has worked on the file as it is on the disk.
        Catalogue planned = workspace_.catalogue().as_stored();
        planned.apply({{.file = result.file.lexically_relative(draft_.folder()), .bytes = result.bytes}});
        planned.follow_release();
        workspace_.commit(std::move(planned));
    }
    return {{"changed", result.changed},
            {"missing", result.missing},
            {"lines", lines_for_screen(result.problems)}};
}

Json Studio::take(const Upload& upload, const fs::path& file) {
    const std::lock_guard lock(mutex_);
    look_at_folder();
    Json answer = Json::object();
    if (upload.kind == "xliff") {
        answer = take_translation(upload, file);
    } else if (upload.kind == "zip") {
        // Content with errors is taken too, so that any backup can be restored and then mended.
        Catalogue planned = workspace_.catalogue();
        planned.replace_with(Catalogue(unpack_zip(file, file.parent_path() / "unpacked")));
        workspace_.commit_edit(std::move(planned));
    } else {
        const std::string name = free_name(upload, file);
        if (!is_plain_path(name))
            throw bad_request(name + " is not a name in the content folder");
        Catalogue planned = workspace_.catalogue();
        if (upload.kind == "recording")
            for (const std::string& old : planned.recordings_of(upload.language, upload.key))
                planned.apply({{old}});
        planned.apply({{.file = name, .copy_of = file, .may_link = true}});
        if (upload.kind == "recording")
            confirm(Derived::recording, upload.language, upload.key, planned);
        workspace_.commit_edit(std::move(planned));
        answer["name"] = fs::path(name).filename();
    }
    look_at_folder();
    return answer;
}

} // namespace senet::studio
