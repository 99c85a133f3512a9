#include "kiosk/load/stale.hpp"

#include "kiosk/load/shipped.hpp"
#include "kiosk/load/spelling.hpp"

#include <glib.h>

namespace senet::reading {

std::string fingerprint_of(const Text& text) {
    std::string wording;
    for (const auto& [category, form] : text.forms)
        wording.append(form).append(1, '\t');
    g_autofree char* digest = g_compute_checksum_for_string(G_CHECKSUM_MD5, wording.c_str(), -1);
    return {digest, 8};
}

std::string stamp_for(const Text& translation, const Text& source) {
    return fingerprint_of(source) + '-' + fingerprint_of(translation);
}

void mark_stale(Language& language, const Language& source, Problems& problems) {
    for (auto& [key, text] : language.texts) {
        const auto original = source.texts.find(key);
        if (original == source.texts.end())
            continue;
        if (text.stamp.empty()) {
            text.stale = source.tag == catalogue_tag && is_shipped_wording(language.tag, key, text) &&
                         !is_shipped_wording(source.tag, key, original->second);
        } else if (text.stamp.ends_with(fingerprint_of(text)) &&
                   !text.stamp.starts_with(fingerprint_of(original->second))) {
            text.stale = true;
            Report{problems, language.file}.warning(
                text.line,
                "the translation of " + cited(key) + " is stale: its text in " + source.tag +
                    " has changed since; translate it again or, if it still holds, remove source=\"...\"");
        }
    }
}

} // namespace senet::reading
