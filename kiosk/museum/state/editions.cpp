#include "kiosk/museum/state/editions.hpp"

#include "kiosk/museum/state/changes.hpp"

#include <nlohmann/json.hpp>
#include <sys/stat.h>

namespace senet {

namespace fs = std::filesystem;

namespace {

constexpr int edition_version = 1;

fs::path description_of(const Snapshot& copy) {
    return copy.folder / "edition.json";
}

std::string local_minute(std::time_t time) {
    std::tm local{};
    std::array<char, 32> text{};
    return {text.data(),
            std::strftime(text.data(), text.size(), "%Y-%m-%dT%H:%M", localtime_r(&time, &local))};
}

Edition read_edition(const Snapshot& copy) {
    try {
        const auto stored = nlohmann::json::parse(read_file(description_of(copy)).value_or(""));
        const auto* origin = std::ranges::find(edition_origins, stored.at("origin").get<std::string>());
        if (stored.at("version") == edition_version && origin != edition_origins.end())
            return {copy.number, stored.at("date"),
                    static_cast<Edition::Origin>(origin - edition_origins.begin()),
                    stored.get<ChangeSummary>(), stored.at("restores")};
    } catch (const std::exception&) {
        // Versions 1.0 and 1.1 wrote no description.
    }
    struct stat seal{};
    ::stat(copy.marker().c_str(), &seal);
    return {copy.number, local_minute(seal.st_mtime), Edition::Origin::import};
}

/// A translation, spoken form, recording or description.
struct Thing {
    Derived kind;
    std::string tag;
    std::string key;
    std::string fingerprint;

    bool is_in(const reading::Stamps& edition) const {
        const Text* text = edition.text(tag, key);
        return text != nullptr && reading::fingerprint_of_part(kind, *text) == fingerprint;
    }
};

/// Those for which neither a stamp nor a release answers.
std::vector<Thing> things_of_unknown_source(const reading::Stamps& stamps) {
    std::vector<Thing> things;
    for (const Language* language : stamps.wordings().languages)
        for (const auto& [key, text] : language->texts)
            for (const Derived kind : all_derived)
                if (stamps.known_record(kind, language->tag, key).empty())
                    if (const Stamp now = stamps.current(kind, language->tag, key, text);
                        !now.empty() &&
                        (kind != Derived::translation || !stamps.is_as_shipped(language->tag, key)))
                        things.push_back({kind, language->tag, key, now.made});
    return things;
}

} // namespace

Snapshots editions_in(const StateFolder& state) {
    return {state.library() / "imports", most_editions};
}

fs::path files_of(const Snapshot& edition) {
    reading::Problems unreadable;
    return reading::read_start(edition.marker(), 64, {unreadable, ""}) == original_seal ? ""
                                                                                        : edition.files();
}

std::vector<Edition> list_editions(const StateFolder& state) {
    std::vector<Edition> editions;
    // The original content is listed once: where it is on show, or else last.
    for (const Snapshot& copy : editions_in(state).committed())
        if (editions.empty() || !files_of(copy).empty())
            editions.push_back(read_edition(copy));
    if (editions.empty())
        return editions;
    editions.front().is_current = true;
    if (editions.front().origin != Edition::Origin::original)
        editions.emplace_back();
    return editions;
}

void describe_edition(const Snapshot& copy, const Edition& edition) {
    nlohmann::json stored = edition.changes;
    stored.update({{"version", edition_version},
                   {"date", local_minute(std::time(nullptr))},
                   {"origin", edition_origins.at(static_cast<std::size_t>(edition.origin))},
                   {"restores", edition.restores}});
    write_file(description_of(copy),
               stored.dump(2, ' ', false, nlohmann::json::error_handler_t::replace) + '\n');
}

void stamp_hand_edits(const StateFolder& state, const Catalogue& before, const Catalogue& content) {
    const reading::Stamps stamps = content.stamps();
    std::vector<Thing> unknown = things_of_unknown_source(stamps);
    const reading::Stamps previous = before.stamps();
    reading::TextsByLanguage texts = restamped(previous, stamps);
    std::erase_if(unknown, [&](const Thing& thing) { return thing.is_in(previous); });
    // What the edition before lacks may be in an older one, as after a step back.
    for (const Snapshot& edition : editions_in(state).committed()) {
        const fs::path files = files_of(edition);
        if (unknown.empty() || files.empty() || files == before.folder())
            continue;
        const Catalogue older(files);
        const reading::Stamps earlier = older.stamps();
        std::erase_if(unknown, [&](const Thing& thing) {
            if (!thing.is_in(earlier))
                return false;
            const Text& text = *stamps.text(thing.tag, thing.key);
            if (const Stamp record = earlier.record(thing.kind, thing.tag, thing.key);
                stamps.outdates(thing.kind, record, thing.key, text))
                texts[thing.tag].try_emplace(thing.key, text).first->second.stamps[thing.kind] = record;
            return true;
        });
    }
    // The upgrade stays unwritten, so that messages cite the lines of the curator's own files. A file with an
    // error stays as it is, to be refused.
    Catalogue stored = content.as_stored();
    std::erase_if(texts, [&](const auto& language) {
        return count_errors(
                   problems_in(stored.sheets().at(stored.language(language.first)->file)->source.bytes)) > 0;
    });
    stored.set_texts(texts);
    if (!texts.empty())
        FolderChange(content.folder(), stored.unwritten()).commit();
}

} // namespace senet
