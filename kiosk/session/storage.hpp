// What the exhibit keeps between runs and shows to staff: content, settings, PIN, statistics and log.
#pragma once

#include "kiosk/exhibit/app/effect.hpp"
#include "kiosk/museum/state/library.hpp"
#include "kiosk/museum/state/log.hpp"
#include "kiosk/museum/state/pin.hpp"
#include "kiosk/museum/state/statistics.hpp"

#include <mutex>

namespace senet {

/// The flags that several commands share.
struct Flags {
    std::optional<std::filesystem::path> content;
    /// Without one, nothing is stored.
    std::optional<StateFolder> state;
    std::string language;
    std::uint64_t seed = 1;
};

/// Throws std::runtime_error, naming those that there are, unless the exhibit has that language.
std::string installed_language(const Exhibit& exhibit, const std::string& tag);

class Storage {
public:
    /// Throws std::runtime_error if another exhibit has the state folder, if no content at all can be
    /// loaded, or if the language is not installed. It waits for no picture: see `pictures_pending`.
    explicit Storage(const Flags& flags);

    /// The content as the curator wrote it, which is all that painting needs.
    const std::shared_ptr<const Exhibit>& content() const { return content_; }
    /// The content under the staff's settings and the command's flags.
    std::shared_ptr<const Exhibit> exhibit() const;

    /// Shows that content from now on.
    void adopt(ChosenContent chosen);
    /// Returns whether they could also be stored.
    bool change_settings(const Settings& changed);
    /// Logs a trouble and keeps it for the status page. Safe from any thread.
    void note_trouble(const std::string& trouble);
    /// Adds to the content's problems.
    void add_problems(const std::vector<Problem>& more);

    /// What the staff screen shows of the disks.
    struct Disks {
        std::optional<std::uintmax_t> free_bytes;
        std::vector<std::string> import_folders;
        std::vector<std::string> export_folders;
        std::vector<Edition> editions;
        StoredUsage usage;
    };
    /// Saves the statistics and reads the disks. It may wait for a stick or the database, so it is for a
    /// worker thread.
    Disks read_disks() const;
    /// `describe` gives these from now on.
    void remember(Disks disks);
    /// Fills in all but the PIN's state and the outcome of requests, from memory.
    void describe(StaffReport& report);

    const Settings& settings() const { return settings_; }
    const std::vector<Problem>& problems() const { return problems_; }
    bool is_fallback() const { return fallback_; }
    /// Whether the content lacks pictures that have yet to be prepared.
    bool pictures_pending() const { return pictures_pending_; }
    const std::filesystem::path& import_at_start() const { return import_at_start_; }
    /// Whether the settings and the statistics were saved, the last time that each was tried.
    bool works() const;

    const std::optional<StateFolder> state;
    const ContentLibrary library;

    /// Null without a state folder.
    Statistics* statistics() { return statistics_.get(); }
    PinGate* pin() { return pin_.get(); }

private:
    std::unique_ptr<StateLock> lock_;
    std::unique_ptr<Log> log_;
    std::unique_ptr<Statistics> statistics_;
    std::unique_ptr<PinGate> pin_;
    std::string language_;
    Settings settings_;
    std::shared_ptr<const Exhibit> content_;
    std::shared_ptr<const void> hold_;
    ContentSource source_ = ContentSource::shipped;
    bool fallback_ = false;
    bool pictures_pending_ = false;
    bool settings_saved_ = true;
    std::filesystem::path import_at_start_ = library.newest_import();
    Disks disks_;
    std::vector<Problem> problems_;
    std::mutex troubles_mutex_;
    std::vector<std::string> troubles_;
};

} // namespace senet
