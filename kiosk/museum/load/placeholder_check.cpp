#include "kiosk/museum/load/placeholder_check.hpp"

#include "kiosk/exhibit/content/placeholders.hpp"
#include "kiosk/museum/load/spelling.hpp"
#include "kiosk/museum/load/tags.hpp"

#include <algorithm>

namespace senet::reading {
namespace {

std::vector<std::string_view> allowed_in(const std::string& key, const Model& model) {
    NameSet names{"limit", "museum", "warning"};
    if (model.is_own) {
        for (const auto& [category, form] : model.text->forms)
            names.merge(placeholders_in(form));
        names.merge(placeholders_in(model.text->spoken));
        // Any sentence on a lost turn may name the throw.
        if (model.text->forms.size() > 1 || key.starts_with("lost."))
            names.insert("count");
    }
    return {names.begin(), names.end()};
}

/// Reports unknown placeholders, and gives the known ones that were probably meant.
NameSet check_known(std::string_view wording, const std::vector<std::string_view>& allowed,
                    const NameSet& required, const std::string& key, int line, const Report& report) {
    NameSet present = placeholders_in(wording);
    for (const std::string_view name : placeholders_in(wording)) {
        if (std::find(allowed.begin(), allowed.end(), name) != allowed.end())
            continue;
        auto meant = nearest(name, allowed);
        // A translated placeholder is spelt nothing like the one that it stands for.
        for (const std::string_view lacking : required)
            if (!meant && !present.contains(lacking))
                meant = lacking;
        report.warning(line, because("unknown-placeholder", key, name.substr(0, 80), meant, false));
        if (meant)
            present.insert(*meant);
    }
    return present;
}

} // namespace

NameSet placeholders_in(std::string_view wording) {
    NameSet names;
    for (auto found = next_placeholder(wording); found; found = next_placeholder(wording, found->end))
        names.insert(found->name);
    return names;
}

SharedCategories shared_categories(const Language& language) {
    std::map<std::string, int> firsts;
    SharedCategories shared;
    for (int number = 1; number <= largest_ordinary_number; ++number)
        if (const auto [first, is_new] = firsts.emplace(language.plural_category(number), number); !is_new)
            shared.emplace(first->first, std::pair{first->second, number});
    return shared;
}

void check_placeholders(const std::string& key, const Text& text, const Model& model,
                        const SharedCategories& shared, const Report& report) {
    const auto allowed = allowed_in(key, model);
    NameSet required =
        model.text && !model.is_borrowed ? placeholders_in(model.text->forms.at("other")) : NameSet{};
    // The museum's name and the rival's are the writer's choice, and a mistake in the model is not required
    // of others.
    std::erase_if(required, [&](std::string_view name) {
        return name == "museum" || (name == "name" && key.ends_with(".computer.named")) ||
               std::find(allowed.begin(), allowed.end(), name) == allowed.end();
    });
    NameSet shown = placeholders_in(text.forms.at("other"));
    shown.insert(required.begin(), required.end());
    const std::string_view number = shown.contains("count")   ? "count"
                                    : shown.contains("limit") ? "limit"
                                                              : "warning";
    for (const auto& [category, form] : text.forms) {
        const NameSet present = check_known(form, allowed, required, key, text.line, report);
        for (const std::string_view name : required)
            if (!present.contains(name) && (category == "other" || name != number))
                report.warning(text.line, because("placeholder-lacking", key, name.substr(0, 80),
                                                  text.forms.size() > 1 ? category : ""));
        if (category != "other" && shared.contains(category) && shown.contains(number) &&
            !present.contains(number))
            report.warning(text.line, because("number-lacking", key, category, shared.at(category).first,
                                              shared.at(category).second, number));
    }
    check_known(text.spoken, allowed, {}, key, text.line, report);
}

} // namespace senet::reading
