#include "kiosk/load/pictures.hpp"

#include "kiosk/load/encoding.hpp"
#include "kiosk/load/spelling.hpp"

#include <gdk-pixbuf/gdk-pixbuf.h>
#include <librsvg/rsvg.h>

namespace senet::reading {
namespace {

bool is_picture(std::string_view extension) {
    return extension == ".svg" || extension == ".png" || extension == ".jpg" || extension == ".jpeg" ||
           extension == ".jfif";
}

void check_drawing(const File& file, const Report& report) {
    const auto bytes = read_start(file.path, most_file_bytes + 1, report);
    if (!bytes)
        return;
    if (bytes->size() > most_file_bytes)
        return report.error(0, "the drawing is larger than the limit of " +
                                   std::to_string(most_file_bytes >> 20) + " MB; export it as PNG");
    if (RsvgHandle* drawing =
            rsvg_handle_new_from_data(reinterpret_cast<const guint8*>(bytes->data()), bytes->size(), nullptr))
        g_object_unref(drawing);
    else
        report.error(0, "this is not an SVG drawing that can be read; export it again");
}

void check_photo(const File& file, const Report& report) {
    const auto start = read_start(file.path, 4, report);
    if (!start)
        return;
    int width = 0;
    int height = 0;
    const bool is_photo = start->starts_with("\x89PNG") || start->starts_with("\xFF\xD8\xFF");
    if (!is_photo || !gdk_pixbuf_get_file_info(file.path.c_str(), &width, &height) || width <= 0 ||
        height <= 0)
        report.error(0,
                     "this is not a JPEG or PNG picture that can be read, whatever its name says; open it in "
                     "a picture editor and save it as one");
    else if (std::int64_t{width} * height > std::int64_t{Pictures::most_megapixels} * 1'000'000)
        report.error(0, "the picture is " + std::to_string(width) + " by " + std::to_string(height) +
                            " pixels, more than the limit of " + std::to_string(Pictures::most_megapixels) +
                            " megapixels; save a smaller copy");
}

/// A picture's name as it is looked up.
std::string spelling_of(const std::string& typed) {
    std::string spelling;
    for (const std::string& part : split(folded(typed), "/"))
        if (!spelling.empty() || (part != "." && part != ".." && part != "content"))
            spelling += (spelling.empty() ? "" : "/") + part;
    return spelling;
}

} // namespace

Pictures::Pictures(const std::vector<File>& shipped, const std::vector<File>& own, Problems& problems) {
    for (const File& file : shipped)
        if (file.section == "art" && is_picture(file.extension)) {
            entries_.push_back({file.stem, file, true});
            in_use_[file.stem] = file.path;
            index(entries_.size() - 1);
        }
    for (const File& file : own)
        if ((file.section == "art" || file.section == "pictures") && is_picture(file.extension))
            add_own(file, problems);
}

void Pictures::add_own(const File& file, Problems& problems) {
    Entry entry{file.stem, file};
    const auto namesake = names_.find(folded(file.stem));
    if (namesake != names_.end() && in_use_.contains(entries_[namesake->second].name)) {
        entry.name = entries_[namesake->second].name;
        if (!put_in_use(entry, problems))
            return;
        entries_[namesake->second] = entry;
        return index(namesake->second);
    }
    // Two pictures may differ only in their extension or their folder.
    if (namesake != names_.end())
        entry.name = file.section + "/" + file.stem + file.extension;
    entries_.push_back(entry);
    index(entries_.size() - 1);
}

void Pictures::index(std::size_t entry) {
    const File& file = entries_[entry].file;
    names_.emplace(folded(entries_[entry].name), entry);
    for (const std::string& stem : {folded(file.stem), file.section + "/" + folded(file.stem)})
        for (const std::string& spelling : {stem, stem + file.extension})
            spellings_.emplace(spelling, entry);
}

bool Pictures::put_in_use(Entry& entry, Problems& problems) {
    if (!entry.is_sound) {
        const std::size_t errors = problems.errors();
        (entry.file.extension == ".svg" ? check_drawing : check_photo)(entry.file,
                                                                       {problems, entry.file.shown});
        entry.is_sound = problems.errors() == errors;
    }
    const bool is_sound = entry.is_sound.value_or(false);
    if (is_sound)
        in_use_[entry.name] = entry.file.path;
    return is_sound;
}

std::string Pictures::named_by(const Fields& fields, std::string_view attribute) {
    if (!fields.has(attribute))
        return {};
    const Report& report = fields.report();
    const std::string spelling = spelling_of(fields.text(attribute));
    const std::filesystem::path path(spelling);
    auto found = spellings_.find(spelling);
    if (found == spellings_.end() && is_picture(path.extension().string()))
        found = spellings_.find(spelling.substr(0, spelling.rfind('.')));
    if (found != spellings_.end()) {
        Entry& entry = entries_[found->second];
        return put_in_use(entry, report.problems) ? entry.name : "";
    }
    std::string fix = "; put a JPEG, PNG or SVG file of that name in the content's pictures folder";
    if (spellings_.contains(path.filename().string()))
        fix = "; did you mean " + cited(path.filename().string()) + "?";
    else if (!report.problems.full())
        fix = suggestion(spelling, keys_of(spellings_), fix.substr(2));
    report.warning(fields.line(attribute),
                   "the picture " + cited(fields.text(attribute)) + " is missing" + fix);
    return {};
}

} // namespace senet::reading
