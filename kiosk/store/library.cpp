#include "kiosk/store/library.hpp"

#include "kiosk/store/files.hpp"
#include "kiosk/store/folder_copy.hpp"
#include "kiosk/store/log.hpp"
#include "kiosk/store/shelf.hpp"

namespace senet {

namespace fs = std::filesystem;

namespace {

Shelf imports(const StateFolder& state) {
    return {state.library() / "imports", 3};
}

Shelf good_copies(const StateFolder& state) {
    return {state.library() / "last-good", 1};
}

std::vector<ShelvedCopy> imported(const ContentLibrary& library) {
    return library.state ? imports(*library.state).sealed() : std::vector<ShelvedCopy>{};
}

Problem error_in(const fs::path& file, std::string message) {
    return {.file = file.string(), .message = std::move(message)};
}

/// Checks a folder, and adds the outcome to `chosen`.
bool try_folder(const ContentLibrary& library, const fs::path& folder, ContentSource source,
                ChosenContent& chosen) {
    Loaded loaded;
    try {
        loaded = library.check({.content = folder, .assets = library.assets});
    } catch (const std::exception& failure) {
        loaded.problems.push_back(error_in(folder, failure.what()));
    }
    chosen.problems.insert(chosen.problems.end(), loaded.problems.begin(), loaded.problems.end());
    chosen.exhibit = std::move(loaded.exhibit);
    chosen.source = source;
    return chosen.exhibit.has_value();
}

void log_outcome(const ChosenContent& chosen, const std::string& refusal) {
    // A language just begun brings hundreds of warnings, which would bury the errors.
    constexpr int most_warnings = 20;
    int warnings = 0;
    for (const Problem& problem : chosen.problems)
        if (problem.severity == Problem::Severity::warning && ++warnings <= most_warnings)
            log_warning(to_text(problem));
    if (warnings > most_warnings)
        log_warning(std::to_string(warnings - most_warnings) +
                    " more warnings are left out; senet check lists them");
    for (const Problem& problem : chosen.problems)
        if (problem.severity == Problem::Severity::error)
            log_error(to_text(problem));
    if (!chosen.exhibit)
        log_error(refusal);
    else if (chosen.fallback)
        log_warning("the content is broken; showing " + chosen.exhibit->folder.string() + " instead");
    else
        log_info("showing " + chosen.exhibit->folder.string());
}

/// Covers the copy too, so that one damaged on disk is made again while the original is still good.
std::string good_note(const std::string& original_stamp, const ShelvedCopy& copy) {
    return original_stamp + ' ' + (fs::exists(copy.files()) ? folder_stamp(copy.files(), {}) : "") + '\n';
}

/// The curator knows the files by where they came from, not by where they were copied to.
void name_originals(std::vector<Problem>& problems, const fs::path& copy, const fs::path& original) {
    for (Problem& problem : problems)
        if (problem.file.starts_with(copy.string()))
            problem.file.replace(0, copy.string().size(), original.string());
}

void copy_and_switch(const ContentLibrary& library, const StateFolder& state, const fs::path& folder,
                     const ShelvedCopy& copy, ChosenContent& chosen) {
    const std::vector<fs::path> left_out =
        fs::is_symlink(folder) ? std::vector{folder} : copy_folder(folder, copy.files(), state.root);
    for (const fs::path& link : left_out)
        chosen.problems.push_back(
            error_in(link, "a link or special file cannot be imported; put a copy in its place"));
    if (left_out.empty() && try_folder(library, copy.files(), ContentSource::imported, chosen))
        imports(state).finish(copy, folder.string() + '\n');
}

} // namespace

ChosenContent ContentLibrary::choose() const {
    const std::vector<ShelvedCopy> copies = imported(*this);
    const ContentSource source = given            ? ContentSource::given
                                 : copies.empty() ? ContentSource::shipped
                                                  : ContentSource::imported;
    const fs::path folder = given.value_or(copies.empty() ? shipped : copies.front().files());

    ChosenContent chosen;
    if (try_folder(*this, folder, source, chosen)) {
        remember_good(folder);
    } else {
        const std::vector<ShelvedCopy> good =
            state ? good_copies(*state).sealed() : std::vector<ShelvedCopy>{};
        chosen.fallback =
            (!good.empty() && try_folder(*this, good.front().files(), ContentSource::last_good, chosen)) ||
            (folder != shipped && try_folder(*this, shipped, ContentSource::shipped, chosen));
    }
    log_outcome(chosen, "there is no content that can be shown");
    return chosen;
}

void ContentLibrary::remember_good(const fs::path& folder) const {
    if (!state)
        return;
    const Shelf shelf = good_copies(*state);
    std::optional<ShelvedCopy> copy;
    try {
        const std::string stamp = folder_stamp(folder, state->root);
        const std::vector<ShelvedCopy> good = shelf.sealed();
        if (!good.empty() && read_file(good.front().seal()) == good_note(stamp, good.front()))
            return;
        copy = shelf.begin();
        for (const fs::path& link : copy_folder(folder, copy->files(), state->root))
            log_warning(link.string() +
                        " is a link or special file, and is left out of the last good version");
        // The curator may have saved a mistake since the folder was loaded.
        if (!check({.content = copy->files(), .assets = assets}).exhibit)
            throw std::runtime_error("the copy does not load");
        shelf.finish(*copy, good_note(stamp, *copy));
    } catch (const std::exception& failure) {
        if (copy)
            Shelf::abandon(*copy);
        log_warning("cannot keep " + folder.string() + " as the last good version: " + failure.what());
    }
}

ChosenContent ContentLibrary::import_folder(const fs::path& folder) const {
    // With a slash at its end, a link would pass for the folder that it leads to.
    const fs::path original = folder.has_filename() ? folder : folder.parent_path();
    log_info("importing " + original.string());
    ChosenContent chosen;
    std::optional<ShelvedCopy> copy;
    try {
        if (!state)
            throw std::runtime_error("there is no state folder to import into");
        copy = imports(*state).begin();
        copy_and_switch(*this, *state, original, *copy, chosen);
    } catch (const std::exception& failure) {
        chosen.exhibit.reset();
        chosen.problems.push_back(error_in(original, failure.what()));
    }
    if (copy) {
        name_originals(chosen.problems, copy->files(), original);
        if (chosen.exhibit)
            remember_good(copy->files());
        else
            Shelf::abandon(*copy);
    }
    if (chosen.exhibit && given)
        chosen.problems.push_back(
            {.severity = Problem::Severity::warning,
             .file = given->string(),
             .message = "--content names this folder, so it returns at the next start"});
    log_outcome(chosen, "the import was refused, and nothing has changed");
    return chosen;
}

bool ContentLibrary::can_go_back() const {
    return !imported(*this).empty();
}

ChosenContent ContentLibrary::go_back() const {
    const std::vector<ShelvedCopy> copies = imported(*this);
    ChosenContent chosen;
    if (copies.empty()) {
        chosen.problems.push_back(error_in(given.value_or(shipped), "there is no import to go back from"));
    } else {
        // An earlier import that no longer loads is withdrawn with the newest.
        std::size_t withdrawn = 1;
        while (!given && withdrawn < copies.size() &&
               !try_folder(*this, copies[withdrawn].files(), ContentSource::imported, chosen))
            ++withdrawn;
        if (!chosen.exhibit)
            try_folder(*this, given.value_or(shipped), given ? ContentSource::given : ContentSource::shipped,
                       chosen);
        try {
            // The newest goes last: that is the switch.
            while (chosen.exhibit && withdrawn > 0)
                copies[--withdrawn].withdraw();
        } catch (const std::exception& failure) {
            chosen.exhibit.reset();
            chosen.problems.push_back(error_in(copies.front().place, failure.what()));
        }
    }
    if (chosen.exhibit)
        remember_good(chosen.exhibit->folder);
    log_outcome(chosen, "could not go back to the earlier content");
    return chosen;
}

} // namespace senet
