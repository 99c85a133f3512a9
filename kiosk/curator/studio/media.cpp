#include "kiosk/curator/studio/media.hpp"

#include "kiosk/curator/studio/refusal.hpp"
#include "kiosk/museum/check/pictures.hpp"
#include "kiosk/museum/state/paths.hpp"
#include "kiosk/paint/art.hpp"

namespace senet::studio {
namespace {

namespace fs = std::filesystem;

/// What the check would prepare for content that had only this file.
std::optional<PreparedPicture> prepare_alone(const Trial& trial, const CheckOptions& options,
                                             Checked& checked) {
    Exhibit exhibit;
    if (trial.medium == Medium::font)
        exhibit.fonts[trial.name].path = trial.file;
    else
        exhibit.pictures[trial.name] = trial.file;
    if (trial.medium == Medium::picture && trial.for_card)
        exhibit.cards.push_back({.picture = trial.name});
    const PreparedPictures prepared =
        prepare_pictures(exhibit, {trial.file.parent_path(), shipped_locations().assets}, options, checked);
    return prepared.empty() ? std::nullopt : std::optional(prepared.begin()->second);
}

std::optional<PreparedPicture> found_in(const PictureCache& cache, const Trial& trial) {
    Checked ignored;
    return prepare_alone(trial, {CheckDepth::cached, cache}, ignored);
}

/// The page has a sentence for each kind.
Refused unusable(const FileFault& fault) {
    // The page has the words of the problem whose kind is `file-` and the reason.
    Refused refused(422, cause_of(fault).kind.substr(std::string_view("file-").size()), fault.sentence);
    refused.values = fault.particulars;
    return refused;
}

std::string picture_png(const fs::path& source, const PictureFacts& facts, int side) {
    Exhibit exhibit;
    exhibit.pictures["picture"] = source;
    const Size size =
        largest_within({0, 0, static_cast<float>(side), static_cast<float>(side)}, facts.aspect).size();
    const Surface surface(
        cairo_image_surface_create(CAIRO_FORMAT_ARGB32, std::max(1.F, size.w), std::max(1.F, size.h)));
    Art(exhibit).draw(Cairo(cairo_create(surface.get())).get(), "picture", {0, 0, size.w, size.h});
    std::string png;
    cairo_surface_write_to_png_stream(surface.get(), append_to_string, &png);
    return png;
}

} // namespace

Media::Media(fs::path prepared, fs::path published)
    : prepared_(std::move(prepared)), published_(std::move(published)) {}

std::vector<std::string> Media::try_upload(const Trial& trial) const {
    const PictureCache cache(prepared_, published_);
    if (const auto fault = try_file(trial, {.cache = cache}))
        throw unusable(*fault);
    const auto font = trial.medium == Medium::font ? found_in(cache, trial) : std::nullopt;
    return font ? font->families : std::vector<std::string>{};
}

std::optional<PreparedPicture> Media::prepared_for_page(const fs::path& file) {
    for (const bool for_card : {true, false})
        if (auto picture =
                found_in(PictureCache(prepared_, published_), {Medium::picture, file, "picture", for_card}))
            return picture;
    // In a cache of its own, since the check may be preparing the same picture.
    const std::lock_guard lock(mutex_);
    Checked checked;
    auto picture = prepare_alone(
        {Medium::picture, file, "picture", false},
        {CheckDepth::pictures, PictureCache(prepared_.string() + "-for-page"), verdicts_}, checked);
    verdicts_.merge(checked.verdicts);
    return picture;
}

std::string Media::picture(const fs::path& file, int side) {
    const auto prepared = prepared_for_page(file);
    if (!prepared)
        throw Refused(404, "missing");
    return picture_png(prepared->folder, prepared->facts, side);
}

std::string Media::shipped_picture(const std::string& name, int side) {
    const fs::path file = shipped_locations().assets / "art" / (name + ".svg");
    if (std::error_code absent; !is_plain_path(name) || !fs::is_regular_file(file, absent))
        throw Refused(404, "missing");
    return picture_png(file, Exhibit().facts_of(name), side);
}

} // namespace senet::studio
