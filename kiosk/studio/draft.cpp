#include "kiosk/studio/draft.hpp"

#include "kiosk/store/files.hpp"
#include "kiosk/store/folder_copy.hpp"

#include <glib.h>

#include <algorithm>

namespace senet::studio {
namespace {

namespace fs = std::filesystem;

/// Two lines: the draft's stamp when it last had nothing unpublished, and the import that it is based on.
fs::path marker_of(const StateFolder& state) {
    return state.studio() / "base";
}

} // namespace

Draft::Draft(Source source) : source_(std::move(source)), known_import_(library().newest_import()) {
    if (!fs::is_directory(source_.content))
        throw std::runtime_error(source_.content.string() + ": there is no such folder");
    if (!source_.as_draft) {
        folder_ = fs::canonical(source_.content);
        const auto is_setup = [](const fs::directory_entry& entry) {
            return g_ascii_strncasecmp(entry.path().filename().c_str(), "exhibit.xml", 11) == 0;
        };
        if (std::ranges::none_of(fs::directory_iterator(folder_), is_setup))
            throw std::runtime_error(source_.content.string() +
                                     " holds no exhibit.xml; start from a copy of " +
                                     shipped_locations().content.string());
        g_autofree char* made = g_dir_make_tmp("senet-studio-XXXXXX", nullptr);
        if (made == nullptr)
            throw std::runtime_error("cannot make a temporary folder");
        scratch_ = made;
        return;
    }
    scratch_ = source_.state.studio() / "scratch";
    fs::remove_all(scratch_);
    make_folders(scratch_);
    folder_ = fs::canonical(source_.state.studio()) / "draft";
    const std::string marker = read_file(marker_of(source_.state)).value_or("");
    const std::size_t line_end = marker.find('\n');
    if (fs::exists(folder_) && line_end != marker.npos &&
        marker.substr(0, line_end) != survey_folder(folder_, {}).stamp) {
        known_import_ = marker.substr(line_end + 1);
        return;
    }
    Progress progress;
    copy_folder(source_.content, scratch_ / "copy", {}, progress);
    if (fs::exists(folder_))
        fs::rename(folder_, scratch_ / "old");
    fs::rename(scratch_ / "copy", folder_);
    fs::remove_all(scratch_ / "old");
    note_same();
}

Draft::~Draft() {
    std::error_code ignored;
    fs::remove_all(scratch_, ignored);
}

ContentLibrary Draft::library(std::shared_ptr<Progress> progress) const {
    return {.state = source_.state,
            .shipped = shipped_locations().content,
            .assets = shipped_locations().assets,
            .progress = std::move(progress)};
}

fs::path Draft::published() const {
    // An exhibit that was started with --content shows that until something is imported.
    const bool is_given =
        source_.as_draft && !source_.content.string().starts_with(source_.state.library().string());
    return is_given && !can_take_back() ? source_.content : library().wanted().path;
}

bool Draft::can_take_back() const {
    return !library().newest_import().empty();
}

bool Draft::is_overtaken() const {
    const std::lock_guard lock(mutex_);
    return library().newest_import() != known_import_;
}

void Draft::remember(const std::string& clean_stamp) {
    const std::lock_guard lock(mutex_);
    known_import_ = library().newest_import();
    if (source_.as_draft)
        write_file(marker_of(source_.state), clean_stamp + '\n' + known_import_.string());
}

void Draft::note_same() {
    remember(survey_folder(folder_, {}).stamp);
}

ChosenContent Draft::publish(std::shared_ptr<Progress> progress) {
    const std::string stamp = survey_folder(folder_, {}).stamp;
    ChosenContent chosen = library(std::move(progress)).import_folder(folder_);
    if (chosen.exhibit)
        remember(stamp);
    return chosen;
}

ChosenContent Draft::take_back(std::shared_ptr<Progress> progress) {
    ChosenContent chosen = library(std::move(progress)).go_back();
    // What was published is now only in the draft, so that must be kept.
    if (chosen.exhibit)
        remember("unpublished");
    return chosen;
}

} // namespace senet::studio
