// A content folder as its files, for whatever edits or compares content. Unlike the loader's exhibit, it
// exists whatever errors the content has. It is a value, so a change is planned on a copy and then written in
// one go.
#pragma once

#include "kiosk/museum/load/restamp.hpp"
#include "kiosk/museum/load/upgrade.hpp"
#include "kiosk/museum/state/folder_change.hpp"

namespace senet {

namespace reading {
class Pictures;
}

/// One of the content's XML files.
struct Sheet {
    /// That of the file on the disk, which a planned change does not alter.
    std::string version;
    reading::Source source;
    /// For a language file, without its recordings.
    std::shared_ptr<const Language> language;

    const reading::Element& root() const { return source.document->root; }
};

class Catalogue {
public:
    /// Reads the folder, as this release shows it: the upgrade is among the unwritten changes.
    explicit Catalogue(std::filesystem::path folder);

    /// Reads it again, and forgets what was planned. Only files that have changed are parsed.
    void refresh();
    /// Without the upgrade, and without anything that was planned.
    Catalogue as_stored() const;

    const std::filesystem::path& folder() const { return folder_; }
    /// Every file, by its path from the folder.
    const std::map<std::string, reading::File>& files() const { return files_; }
    /// The XML files that count and can be read.
    const std::map<std::string, std::shared_ptr<const Sheet>>& sheets() const { return sheets_; }
    /// The same file as it is on the disk, or null.
    const Sheet* stored_sheet(const std::string& file) const;
    /// With their recordings, the default language first. Each one's `file` is its path from the folder.
    const std::vector<const Language*>& languages() const { return order_; }
    const Language* language(std::string_view tag) const;
    /// The paths of that text's recordings, which may be in several formats.
    std::vector<std::string> recordings_of(const std::string& tag, const std::string& key) const;
    /// For each picture's name that the content uses and that is the museum's, its path. Replacements of the
    /// shipped art are left out, since they are shown whatever names them.
    std::map<std::string, std::string> pictures_in_use() const;
    /// It must not outlive this catalogue, nor a change to it.
    reading::Stamps stamps() const;
    /// What is new in this release, and not yet taken.
    const std::vector<Change>& waiting() const { return waiting_; }

    bool has_same(const std::string& file, const Catalogue& other) const;
    /// The change that gives another folder this one's file, or its absence.
    FileChange copy_of(const std::string& file) const;

    // These plan changes, and write nothing.
    void apply(const std::vector<FileChange>& changes);
    void set_texts(const reading::TextsByLanguage& texts);
    void replace_with(const Catalogue& other);
    /// Plans the upgrade, for a catalogue that was taken as stored.
    void follow_release();
    /// Takes all that is waiting, and brings the schema up to date if it is as it was shipped.
    reading::Upgrade take_additions();

    /// What has been planned. An XML file must still be as it was read.
    std::vector<FileChange> unwritten() const;

private:
    using Sheets = std::map<std::string, std::shared_ptr<const Sheet>>;

    reading::Upgrade plan_upgrade(reading::Additions additions) const;
    void index();
    const reading::Pictures& pictures() const;

    std::filesystem::path folder_;
    std::map<std::string, reading::File> stored_files_;
    /// Also those that cannot be read.
    Sheets stored_sheets_;
    /// The size and time of each when it was last read.
    std::map<std::string, std::string> times_;

    std::map<std::string, FileChange> planned_;
    /// More than the upgrade, or less.
    bool has_plans_ = true;
    std::map<std::string, reading::File> files_;
    Sheets sheets_;
    Sheets unreadable_;
    std::vector<std::shared_ptr<const Language>> languages_;
    std::vector<const Language*> order_;
    std::multimap<std::string, std::string> recordings_;
    /// Made when it is first needed after a change or a new look at the folder.
    mutable std::shared_ptr<const reading::Pictures> pictures_;
    std::vector<FileChange> upgrade_;
    std::vector<Change> waiting_;
    /// Sheets that were parsed while a change was planned, by their paths, for when it has been written.
    Sheets parsed_;
};

/// The paths of the files that differ.
std::vector<std::string> differing_files(const Catalogue& one, const Catalogue& other);

} // namespace senet
