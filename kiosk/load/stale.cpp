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

bool is_stale(const std::string& key, const std::string& tag, const Text& text, const std::string& source_tag,
              const Text& source) {
    if (text.stamp.empty())
        return source_tag == catalogue_tag && !is_shipped_wording(source_tag, key, source) &&
               is_shipped_wording(tag, key, text);
    return !text.stamp.starts_with(fingerprint_of(source)) && text.stamp.ends_with(fingerprint_of(text));
}

void mark_stale(Language& language, const Language& source, Problems& problems) {
    for (auto& [key, text] : language.texts) {
        const auto original = source.texts.find(key);
        text.stale =
            original != source.texts.end() && is_stale(key, language.tag, text, source.tag, original->second);
        if (text.stale && !text.stamp.empty())
            Report{problems, language.file}.warning(
                text.line,
                "the translation of " + cited(key) + " is stale: its text in " + source.tag +
                    " has changed since; translate it again or, if it still holds, remove source=\"...\"");
    }
}

} // namespace senet::reading
