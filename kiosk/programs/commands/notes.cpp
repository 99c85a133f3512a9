#include "kiosk/programs/commands/notes.hpp"

#include "kiosk/museum/load/spelling.hpp"
#include "kiosk/museum/load/stale.hpp"
#include "kiosk/museum/state/log.hpp"

#include <iostream>

namespace senet {
namespace {

void print_stale_notes(const Exhibit& exhibit, const std::filesystem::path& folder) {
    const reading::Stamps stamps(reading::wordings_of(exhibit));
    // The stale languages, by kind, key and the language whose text is cited.
    std::map<std::tuple<Derived, std::string, std::string>, std::string> notes;
    for (const Language& language : exhibit.languages)
        for (const auto& [key, text] : language.texts)
            for (const Derived kind : all_derived)
                if (text.stale[kind] && is_only_noted(stamps, kind, language.tag, key)) {
                    std::string& tags =
                        notes[{kind, key,
                               kind == Derived::translation ? stamps.source_language(language.tag, key)
                                                            : stamps.original_language(key)}];
                    tags.append(tags.empty() ? "" : ", ").append(language.tag);
                }
    for (const auto& [note, tags] : notes) {
        const auto& [kind, key, tag] = note;
        const Language& language = *exhibit.language(tag);
        std::cout
            << printable((folder / std::filesystem::path(language.file).lexically_relative(exhibit.folder))
                             .string())
            << ':' << language.texts.at(key).line << ": note: " << printable(reading::cited(key))
            << (kind == Derived::translation
                    ? " has been reworded, so its translation is stale in "
                    : " describes a picture that has been replaced, so it is stale, and not read aloud, in ")
            << tags << '\n';
    }
}

void print_waiting(const Exhibit& exhibit, const std::filesystem::path& folder) {
    std::map<Change::What, std::vector<std::string>> names;
    for (const Change& change : exhibit.waiting)
        names[change.what].push_back(change.title.empty() ? change.id
                                                          : change.title + " (" + change.id + ")");
    for (const auto& [what, list] : names) {
        std::string line = folder.string() + ": note: this release has " + std::to_string(list.size()) +
                           " new " + std::string(name_of(what)) + (list.size() == 1 ? "" : "s") +
                           ", waiting to be taken";
        for (const std::string& name : list)
            line.append(&name == &list.front() ? ": " : ", ").append(name);
        std::cout << printable(line) << "; \"senet upgrade\" or the studio takes all that is new\n";
    }
}

} // namespace

std::string described(const Change& change) {
    switch (change.what) {
    case Change::What::settings:
        return "the settings";
    case Change::What::order:
        return "the order of the " + change.id + 's';
    case Change::What::translation:
        return "the texts in " + change.title;
    case Change::What::text:
        return "the text " + reading::cited(change.id);
    default:
        return "the " + std::string(name_of(change.what)) + ' ' + reading::cited(change.id) +
               (change.title.empty() || change.title == change.id ? "" : " (" + change.title + ")");
    }
}

void print_notes(const Exhibit& exhibit, const std::filesystem::path& folder) {
    print_stale_notes(exhibit, folder);
    print_waiting(exhibit, folder);
}

} // namespace senet
