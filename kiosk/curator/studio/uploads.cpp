// Studio's part in uploads: what may be sent, and where it is put.
#include "kiosk/curator/studio/archive.hpp"
#include "kiosk/curator/studio/documents.hpp"
#include "kiosk/curator/studio/refusal.hpp"
#include "kiosk/curator/studio/studio.hpp"
#include "kiosk/curator/studio/text_steps.hpp"
#include "kiosk/curator/translate/translate.hpp"
#include "kiosk/museum/load/folder.hpp"
#include "kiosk/museum/load/spelling.hpp"
#include "kiosk/museum/state/folder_copy.hpp"
#include "kiosk/museum/state/paths.hpp"

#include <algorithm>
#include <glib.h>

namespace senet::studio {
namespace {

namespace fs = std::filesystem;

struct UploadKind {
    std::string_view name;
    std::size_t most_bytes;
    /// None for a file that is not kept.
    std::optional<Medium> medium;
};

constexpr std::array<UploadKind, 5> upload_kinds{{{"picture", 400 << 20, Medium::picture},
                                                  {"font", 100 << 20, Medium::font},
                                                  {"recording", 100 << 20, Medium::recording},
                                                  {"xliff", most_xliff_bytes, std::nullopt},
                                                  {"zip", most_copied_bytes, std::nullopt}}};

const UploadKind& kind_named(const std::string& name) {
    const auto* kind = std::ranges::find(upload_kinds, name, &UploadKind::name);
    if (kind == upload_kinds.end())
        throw bad_request("nothing of that kind can be uploaded");
    return *kind;
}

/// Without the folders of the curator's computer.
fs::path given_name(const Upload& upload) {
    return upload.name.substr(upload.name.find_last_of("/\\") + 1);
}

/// A stem that Linux, Windows and the loader all take, with room for a number and an extension.
std::string safe_stem(const fs::path& given) {
    constexpr std::size_t most_bytes = 120;
    std::string stem = tidy(given.stem().string());
    // What Windows forbids in a name, and what would hide the file from the loader.
    std::ranges::replace_if(
        stem,
        [](char letter) { return std::string_view("<>:\"|?*.~#").find(letter) != std::string_view::npos; },
        '-');
    if (stem.size() > most_bytes)
        stem = reading::collapsed(std::string(stem.c_str(), static_cast<const char*>(g_utf8_find_prev_char(
                                                                stem.c_str(), stem.c_str() + most_bytes))));
    return stem.empty() ? "file" : stem;
}

} // namespace

std::size_t upload_limit(const std::string& kind) {
    return kind_named(kind).most_bytes;
}

Json upload_limits() {
    Json limits;
    for (const UploadKind& kind : upload_kinds)
        limits[std::string(kind.name)] = {
            {"bytes", kind.most_bytes},
            {"extensions", kind.medium ? Json(extensions_of(*kind.medium)) : Json::array()}};
    return limits;
}

/// A file of the same name is never replaced, unless it is the same file.
std::string Studio::free_name(const Upload& upload, const fs::path& file) const {
    const fs::path given = given_name(upload);
    const std::string extension = reading::lower(given.extension().string());
    if (upload.kind == "recording")
        return "recordings/" + upload.language + '/' + upload.key + extension;
    const std::string stem = safe_stem(given);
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
        throw Refused(422, "translation", "", unlocated(result.problems, draft_.folder()));
    if (result.changed > 0) {
        // The importer has worked on the file as it is on the disk.
        Catalogue planned = workspace_.catalogue().as_stored();
        planned.apply({{.file = result.file.lexically_relative(draft_.folder()), .bytes = result.bytes}});
        planned.follow_release();
        workspace_.commit(std::move(planned));
    }
    return {{"changed", result.changed},
            {"missing", result.missing},
            {"problems", unlocated(result.problems, draft_.folder())}};
}

Json Studio::take(const Upload& upload, const fs::path& file) {
    Json answer = Json::object();
    // Editing goes on while the file is tried.
    if (const std::optional<Medium> medium = kind_named(upload.kind).medium) {
        const std::string extension = reading::lower(given_name(upload).extension().string());
        if (!is_extension_of(*medium, extension))
            throw Refused(415, "type", upload.kind);
        if (const auto families = media_.try_upload({*medium, file, "upload" + extension}); !families.empty())
            answer["families"] = families;
    }
    const std::lock_guard lock(mutex_);
    look_at_folder();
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
