// Which release a museum's content comes from, and so which of its parts are still as they were shipped.
#pragma once

#include "kiosk/museum/load/releases.hpp"

namespace senet::reading {

class Lineage {
public:
    /// `release.xml` says it. Content from before that file is known by what most of it matches. Each
    /// language is judged by itself too, since people carry single files from one release's folder to
    /// another's.
    explicit Lineage(const std::vector<const Source*>& sources);

    /// Nothing follows the present release, and nothing is waiting.
    bool is_up_to_date() const { return !is_behind() && taken_ == present_; }
    /// Some of it has yet to follow the present release.
    bool is_behind() const;

    /// The release that the content was made from or, with a tag, that language's file.
    const Release& base(const std::string& tag = {}) const { return releases().at(base_index(tag)); }
    /// The last release whose new lessons, puzzles, cards and languages the museum has had.
    const Release& taken() const { return releases().at(taken_); }

    /// The release that shipped this fingerprint for the entry, or null. An empty fingerprint stands for
    /// something absent. What the museum has brought back from an older release than its own is its change.
    const Release* shipped_by(const std::string& entry, const std::string& fingerprint,
                              const std::string& tag = {}) const;

private:
    std::size_t base_index(const std::string& tag) const;

    const std::size_t present_ = releases().size() - 1;
    std::size_t base_ = present_;
    std::size_t taken_ = present_;
    /// The release that `release.xml` names, if it is known.
    std::optional<std::size_t> declared_;
    std::map<std::string, std::size_t> language_bases_;
};

} // namespace senet::reading
