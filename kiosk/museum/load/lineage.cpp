#include "kiosk/museum/load/lineage.hpp"

#include "kiosk/museum/load/shipped.hpp"
#include "kiosk/museum/load/tags.hpp"
#include "kiosk/museum/load/xml_editor.hpp"

#include <algorithm>
#include <cstring>

namespace senet::reading {
namespace {

/// For each release, how many entries match it.
using Votes = std::vector<int>;

/// What is declared counts for this many entries, so only whole files from another release outvote it.
constexpr int weight_of_declaration = 100;

Votes votes_of(const Record& record) {
    Votes votes;
    for (const Release& release : releases())
        votes.push_back(static_cast<int>(std::ranges::count_if(
            record, [&](const auto& entry) { return release.at(entry.first) == entry.second; })));
    return votes;
}

/// Of equals, the newest.
std::size_t winner_of(Votes votes, std::optional<std::size_t> favourite) {
    if (favourite)
        votes.at(*favourite) += weight_of_declaration;
    return votes.rend() - std::max_element(votes.rbegin(), votes.rend()) - 1;
}

std::optional<std::size_t> release_named(const std::string& version) {
    const auto found = std::ranges::find(releases(), version, &Release::version);
    return found != releases().end() ? std::optional<std::size_t>(found - releases().begin()) : std::nullopt;
}

} // namespace

Lineage::Lineage(const std::vector<const Source*>& sources) {
    Votes all(releases().size());
    std::map<std::string, Votes> by_language;
    std::optional<std::size_t> taken;
    for (const Source* source : sources) {
        const Element& root = source->document->root;
        if (source->kind == Kind::release) {
            const std::string follows = attribute_of(root, "follows");
            // Content from a later release than this program is left alone.
            if (::strverscmp(follows.c_str(), releases().back().version.c_str()) > 0)
                return;
            declared_ = release_named(follows);
            taken = release_named(attribute_of(root, "taken"));
            continue;
        }
        const std::string tag = canonical_tag(attribute_of(root, "tag"));
        const std::string shipped = source->kind == Kind::language ? shipped_tag_for(tag) : "";
        if (source->kind == Kind::language && shipped.empty())
            continue;
        const Votes votes = votes_of(record_of(*source, shipped));
        std::ranges::transform(all, votes, all.begin(), std::plus<>());
        if (source->kind == Kind::language)
            by_language[tag] = votes;
    }
    base_ = winner_of(all, declared_);
    taken_ = declared_ ? taken.value_or(*declared_) : base_;
    for (const auto& [tag, votes] : by_language)
        language_bases_[tag] = winner_of(votes, base_);
}

bool Lineage::is_behind() const {
    return base_ != present_ || std::ranges::any_of(language_bases_, [&](const auto& language) {
               return language.second != present_;
           });
}

std::size_t Lineage::base_index(const std::string& tag) const {
    return language_bases_.contains(tag) ? language_bases_.at(tag) : base_;
}

const Release* Lineage::shipped_by(const std::string& entry, const std::string& fingerprint,
                                   const std::string& tag) const {
    const std::size_t own = base_index(tag);
    if (releases()[own].at(entry) == fingerprint)
        return &releases()[own];
    for (std::size_t index = declared_ == own ? own : 0; index <= present_ && !fingerprint.empty(); ++index)
        if (releases()[index].at(entry) == fingerprint)
            return &releases()[index];
    return nullptr;
}

} // namespace senet::reading
