// The shipped art and the museum's own pictures, found by their names as a curator would write them.
#pragma once

#include "kiosk/museum/load/fields.hpp"
#include "kiosk/museum/load/folder.hpp"

namespace senet::reading {

class Pictures {
public:
    Pictures() = default;
    /// The files of the assets folder and of the content folder. A picture of the museum's is examined
    /// when it is first named, or at once if it takes the place of shipped art.
    Pictures(const std::vector<File>& shipped, const std::vector<File>& own, Problems& problems);

    /// The proper name of the picture that an attribute names. Empty if there is no such attribute or,
    /// with a report, no such picture.
    std::string named_by(const Fields& fields, std::string_view attribute);

    /// The museum's file that a name stands for, or null for shipped art and for a name that finds nothing.
    const File* own_file(const std::string& name) const;
    /// The proper name of the picture that a name finds, or an empty string.
    std::string proper_name(const std::string& name) const;
    /// Whether that file takes the place of shipped art, and so is shown whatever names it.
    bool replaces_art(const File& file) const;

    /// The shipped art and every picture of the museum's that is in use, by proper name. These are the
    /// originals, which the check replaces with prepared pictures.
    const auto& in_use() const { return in_use_; }

private:
    struct Entry {
        std::string name;
        File file;
        /// Nothing until it has been examined.
        std::optional<bool> is_usable;
        bool is_shipped = false;
        bool replaces_art = false;
    };

    void add_own(const File& file, Problems& problems);
    void add_unsupported(const File& file, Problems& problems);
    void index(std::size_t entry);
    std::optional<std::size_t> find(const std::string& spelling) const;
    bool put_in_use(Entry& entry, Problems& problems);

    std::vector<Entry> entries_;
    /// Each folded way of naming an entry.
    std::map<std::string, std::size_t, std::less<>> spellings_;
    /// The same, for the files among the pictures that are in no format that can be shown.
    std::map<std::string, File, std::less<>> unsupported_;
    /// The entry that has each proper name, folded.
    std::map<std::string, std::size_t, std::less<>> names_;
    std::map<std::string, std::filesystem::path, std::less<>> in_use_;
};

} // namespace senet::reading
