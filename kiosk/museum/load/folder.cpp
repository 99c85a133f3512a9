#include "kiosk/museum/load/folder.hpp"

#include "kiosk/museum/load/encoding.hpp"
#include "kiosk/museum/load/spelling.hpp"

#include <gio/gio.h>

#include <algorithm>
#include <array>
#include <climits>
#include <map>
#include <set>

namespace senet::reading {
namespace {

namespace fs = std::filesystem;

constexpr std::array<std::string_view, 10> sections{"art",        "fonts",    "cards",   "languages",
                                                    "lessons",    "pictures", "puzzles", "recordings",
                                                    "rule-books", "themes"};
constexpr int most_depth = 8;

bool is_litter(const std::string& name) {
    return name.starts_with('.') || name.starts_with('~') || name.starts_with('#') || name.ends_with('~') ||
           name == "__MACOSX";
}

class Walk {
public:
    Walk(fs::path given, fs::path root, Problems& problems)
        : given_(std::move(given)), root_(std::move(root)), problems_(problems) {}

    /// False once there are too many files.
    bool visit(const fs::path& relative, const std::string& section, int depth) {
        std::error_code error;
        std::vector<std::string> names;
        for (fs::directory_iterator entry(root_ / relative, error), end; !error && entry != end;
             entry.increment(error)) {
            if (!is_litter(entry->path().filename()) && ++seen_ > most_files)
                return false;
            names.push_back(entry->path().filename().string());
        }
        if (error)
            report(relative).error(0, because("folder-unreadable", error.message()));
        std::sort(names.begin(), names.end());
        return std::all_of(names.begin(), names.end(), [&](const std::string& name) {
            return is_litter(name) || visit_entry(relative / name, section, depth);
        });
    }

    std::vector<File> files;

private:
    bool visit_entry(const fs::path& relative, const std::string& section, int depth) {
        const std::string name = as_utf8(relative.filename().string());
        std::error_code error;
        const bool is_folder = fs::is_directory(root_ / relative, error);
        if (is_folder && depth == 0 &&
            std::find(sections.begin(), sections.end(), folded(name)) == sections.end()) {
            report_misspelt_section(relative);
            return true;
        }
        // Among the XML files, a subfolder holds the curator's old ones.
        if (is_folder && depth > 0 && section != "art" && section != "fonts" && section != "pictures" &&
            section != "recordings")
            return true;
        const auto path = resolved(relative);
        if (!path)
            return true;
        if (!is_folder) {
            files.push_back(file_at(relative));
            files.back().path = *path;
            files.back().shown = report(relative).file;
            return true;
        }
        if (depth == most_depth || !ancestors_.insert(*path).second) {
            report(relative).warning(0, because("folder-too-deep", most_depth));
            return true;
        }
        const bool fits = visit(relative, depth == 0 ? folded(name) : section, depth + 1);
        ancestors_.erase(*path);
        return fits;
    }

    std::optional<fs::path> resolved(const fs::path& relative) {
        std::error_code error;
        fs::path path = fs::canonical(root_ / relative, error);
        if (!error &&
            std::mismatch(root_.begin(), root_.end(), path.begin(), path.end()).first == root_.end())
            return path;
        report(relative).warning(0, because("link-passed-over", bool(error)));
        return std::nullopt;
    }

    void report_misspelt_section(const fs::path& relative) {
        std::error_code error;
        const std::string name = folded(relative.string());
        if (const auto meant = nearest(name, sections); meant && !fs::exists(root_ / *meant, error))
            report(relative).warning(0, because("unknown-folder", nearest(name, sections), sections));
    }

    Report report(const fs::path& relative) const { return {problems_, (given_ / relative).string()}; }

    fs::path given_;
    fs::path root_;
    Problems& problems_;
    std::set<fs::path> ancestors_;
    std::size_t seen_ = 0;
};

} // namespace

File file_at(const std::string& relative) {
    const std::string name = as_utf8(relative);
    const std::size_t slash = name.find('/');
    fs::path rest(slash == name.npos ? name : name.substr(slash + 1));
    const std::string extension = lower(rest.extension().string());
    return {.section = slash == name.npos ? "" : folded(name.substr(0, slash)),
            .stem = rest.replace_extension().string(),
            .extension = extension,
            .relative = relative};
}

std::vector<std::string> removed_by_change(const fs::path& folder) {
    Problems ignored;
    const auto list = read_start(folder / committed_change / "removed", most_files * PATH_MAX, {ignored, ""});
    return split(list.value_or(""), {"\0", 1});
}

std::optional<std::vector<File>> files_in(const fs::path& folder, Problems& problems) {
    const Report report{problems, folder.string()};
    std::error_code error;
    const fs::path root = fs::canonical(folder, error);
    if (error || !fs::is_directory(root, error)) {
        report.error(0, because("not-a-folder", error ? error.message() : ""));
        return std::nullopt;
    }
    Walk walk(folder, root, problems);
    if (!walk.visit("", "", 0)) {
        report.error(0, because("too-many-files", most_files));
        return std::nullopt;
    }
    if (fs::is_directory(root / committed_change / "new", error)) {
        Walk change(folder, root / committed_change / "new", problems);
        change.visit("", "", 0);
        std::map<fs::path, File> files;
        for (File& file : walk.files)
            files[file.relative] = std::move(file);
        for (const std::string& removed : removed_by_change(root))
            files.erase(removed);
        for (File& file : change.files)
            files[file.relative] = std::move(file);
        walk.files.clear();
        for (auto& [relative, file] : files)
            walk.files.push_back(std::move(file));
    }
    return std::move(walk.files);
}

std::optional<std::string> read_start(const fs::path& path, std::size_t most, const Report& report) {
    const auto fail = [&](const std::string& cause) {
        report.error(0, because("file-unreadable", cause));
        return std::nullopt;
    };
    // This fails for a pipe too, which would wait for a writer if it were opened.
    std::error_code failure;
    const std::uintmax_t size = fs::file_size(path, failure);
    if (failure)
        return fail(fs::exists(fs::status(path, failure)) ? "it is not an ordinary file" : failure.message());
    std::string bytes(std::min<std::uintmax_t>(most, size), '\0');
    g_autoptr(GError) error = nullptr;
    g_autoptr(GFile) file = g_vfs_get_file_for_path(g_vfs_get_local(), path.c_str());
    g_autoptr(GFileInputStream) stream = g_file_read(file, nullptr, &error);
    gsize count = 0;
    if (stream == nullptr ||
        !g_input_stream_read_all(G_INPUT_STREAM(stream), bytes.data(), bytes.size(), &count, nullptr, &error))
        return fail(error->message);
    bytes.resize(count);
    return bytes;
}

std::optional<std::string> original_of(const std::string& stem) {
    constexpr std::array<std::string_view, 12> copy_words{"copy",     "copia", "cópia",    "copie",
                                                          "kopie",    "نسخة",  "bak",      "backup",
                                                          "original", "orig",  "respaldo", "old"};
    constexpr std::string_view joints = " -_.";
    const std::string whole = folded(stem);
    std::string_view name = whole;
    const auto drop_end = [&](std::size_t length) {
        name.remove_suffix(length);
        name = name.substr(0, name.find_last_not_of(joints) + 1);
    };
    for (const std::string_view opening : {"copy of ", "copia de ", "copie de ", "kopie von ", "backup of "})
        if (name.starts_with(opening))
            name.remove_prefix(opening.size());
    for (std::size_t before = 0; before != name.size();) {
        before = name.size();
        if (const auto bracket = name.rfind('('); name.ends_with(')') && bracket != std::string_view::npos)
            drop_end(name.size() - bracket);
        // A number counts only after a space: `lesson-2` is a name of its own.
        const auto last_word = name.find_last_of(joints) + 1;
        const std::string_view word = name.substr(last_word);
        const bool is_number =
            !word.empty() && word.find_first_not_of("0123456789") == std::string_view::npos;
        const std::string_view lead = name.substr(0, last_word);
        if (last_word > 0 && (std::find(copy_words.begin(), copy_words.end(), word) != copy_words.end() ||
                              (is_number && lead.ends_with(' '))))
            drop_end(word.size());
    }
    return name.empty() || name == whole ? std::nullopt : std::optional{std::string(name)};
}

} // namespace senet::reading
