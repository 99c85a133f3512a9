#include "kiosk/studio/edit.hpp"

#include "kiosk/exhibit/markup.hpp"
#include "kiosk/exhibit/names.hpp"
#include "kiosk/load/language_editor.hpp"
#include "kiosk/load/locations.hpp"
#include "kiosk/load/spelling.hpp"
#include "kiosk/load/stale.hpp"
#include "kiosk/load/tags.hpp"
#include "kiosk/store/files.hpp"
#include "kiosk/studio/refusal.hpp"

#include <unicode/normalizer2.h>

namespace senet::studio {
namespace {

using namespace reading;

constexpr std::string_view declaration = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n";

/// As the loader will read it back: composed, on one line and without control characters.
std::string tidy(const Json& typed) {
    UErrorCode status = U_ZERO_ERROR;
    std::string text;
    icu::Normalizer2::getNFCInstance(status)
        ->normalize(icu::UnicodeString::fromUTF8(typed.get<std::string>()), status)
        .toUTF8String(text);
    std::ranges::replace_if(text, [](unsigned char letter) { return letter < ' '; }, ' ');
    return collapsed(text);
}

std::string tidy_wording(const Json& typed) {
    std::string wording;
    for (const std::string& line : split(typed.get<std::string>(), "\n"))
        if (const std::string paragraph = tidy(line); !markup::with_marks_as(paragraph).empty())
            wording.append(wording.empty() ? "" : markup::new_paragraph).append(paragraph);
    return wording;
}

std::string checked_name(const Json& name) {
    std::string text = name;
    if (text.empty() || text.find_first_not_of("abcdefghijklmnopqrstuvwxyz-") != text.npos)
        throw bad_request(cited(text) + " is not a name of the format");
    return text;
}

std::string xml_from(const Json& tree, const std::string& indent) {
    if (constexpr std::size_t deepest = 16; indent.size() > deepest)
        throw bad_request("the elements are nested too deep");
    const std::string name = checked_name(tree.at("name"));
    std::string xml = "<" + name;
    // As a list, so that they keep their order.
    for (const Json& attribute : tree.value("attributes", Json::array()))
        xml += attribute_xml(checked_name(attribute.at(0)), tidy(attribute.at(1)));
    std::string contents = markup::escaped(tidy(tree.value("text", "")));
    for (const Json& child : tree.value("children", Json::array()))
        contents.append("\n  ").append(indent).append(xml_from(child, indent + "  "));
    return xml + (contents.empty() ? "/>"
                                   : ">" + contents + (contents.starts_with('\n') ? "\n" + indent : "") +
                                         "</" + name + ">");
}

class Planner {
public:
    Planner(const Workspace& workspace, const Catalogue& catalogue)
        : workspace_(workspace), catalogue_(catalogue) {}

    void take(const Json& step) {
        const std::string op = step.at("op");
        edit_.only_rewords = edit_.only_rewords && op == "text";
        if (op == "text")
            set_text(step);
        else if (op == "forget")
            forget_texts(step.at("keys"));
        else if (op == "language")
            add_language(canonical_tag(step.at("tag").get<std::string>()));
        else if (op == "create")
            create(step.at("file"), std::string(declaration) + xml_from(step.at("element"), "") + '\n');
        else if (op == "delete")
            remove_file(step);
        else if (op == "light-theme")
            change_of(step.at("file")).bytes = read_file(shipped_locations().assets / "themes" / "light.xml");
        else
            change_element(op, step);
    }

    Edit finish() {
        for (auto& [file, change] : changes_) {
            // What cannot be read back, as when it has grown past the limit, is not written.
            if (change.bytes && !edit_.only_rewords)
                open(file);
            edit_.changes.push_back(std::move(change));
        }
        // Texts are written first, so that a stop half way never leaves a card that names a text which is not
        // there.
        std::stable_partition(edit_.changes.begin(), edit_.changes.end(), [&](const FileChange& change) {
            return change.file.starts_with("languages/") != forgets_;
        });
        return std::move(edit_);
    }

private:
    FileChange& change_of(const std::string& file) {
        if (!changes_.contains(file)) {
            std::string version = workspace_.version_of(file);
            changes_[file] = {.file = file,
                              .bytes = lower(file).ends_with(".xml") ? read_file(workspace_.path_of(file))
                                                                     : std::nullopt,
                              .expected = std::move(version)};
        }
        return changes_.at(file);
    }

    XmlEditor open(const std::string& file) {
        const FileChange& change = change_of(file);
        if (!change.bytes)
            throw conflict(file);
        Problems problems;
        auto editor = XmlEditor::open(*change.bytes, {problems, file});
        if (!editor)
            throw bad_request(to_text(problems.sorted().front()));
        return std::move(*editor);
    }

    void create(const std::string& file, std::string bytes) {
        if (!file.ends_with(".xml"))
            throw bad_request(file + " is not a content file");
        if (change_of(file).bytes)
            throw conflict(file);
        change_of(file).bytes = std::move(bytes);
    }

    void remove_file(const Json& step) {
        FileChange& change = change_of(step.at("file"));
        change.bytes.reset();
        if (step.contains("version"))
            change.expected = step.at("version").get<std::string>();
    }

    void add_language(const std::string& tag) {
        std::vector<Language> others;
        for (const auto& [file, language] : catalogue_.languages())
            others.push_back({.tag = language->tag, .order = language->order});
        if (!is_tag(tag) || std::ranges::count(others, tag, &Language::tag) > 0)
            throw Refused(400, "language", tag);
        create("languages/" + tag + ".xml", new_language_file(tag, others));
    }

    void write(const std::string& file, const std::vector<std::pair<std::string, Text>>& texts) {
        // The catalogue's texts were compared with what the page saw, so the file must still be the
        // catalogue's.
        change_of(file).expected = catalogue_.sheets().at(file).version;
        XmlEditor editor = open(file);
        write_texts(editor, texts);
        change_of(file).bytes = editor.bytes();
    }

    void forget_texts(const std::vector<std::string>& keys) {
        forgets_ = true;
        for (const auto& [file, language] : catalogue_.languages()) {
            std::vector<std::pair<std::string, Text>> gone;
            for (const std::string& key : keys)
                if (language->texts.contains(key)) {
                    gone.emplace_back(key, Text{});
                    edit_.texts.emplace_back(language->tag, key, Text{});
                }
            if (!gone.empty())
                write(file, gone);
        }
    }

    void set_text(const Json& step) {
        const std::string key = tidy(step.at("key"));
        const auto languages = catalogue_.languages();
        const auto own = std::ranges::find_if(
            languages, [&](const auto& each) { return step.at("language") == each.second->tag; });
        if (own == languages.end() || key.empty())
            throw conflict("languages");
        const auto& [file, language] = *own;
        const Text before = language->texts.contains(key) ? language->texts.at(key) : Text{};
        Text text;
        for (const auto& [category, typed] : step.at("forms").items())
            if (const std::string wording = tidy_wording(typed);
                !wording.empty() && std::ranges::count(plural_categories, category) > 0)
                text.forms[category] = wording;
        if (!text.forms.empty())
            text.forms.emplace("other", text.forms.rbegin()->second);
        // A request that is sent again, after its answer was lost, finds its own words there.
        if (Json(before.forms) != step.at("was") && before.forms != text.forms)
            throw conflict(file);
        const bool is_spoken = step.contains("spoken");
        if (is_spoken && before.spoken != tidy(step.at("wasSpoken")) &&
            before.spoken != tidy(step.at("spoken")))
            throw conflict(file);
        // A spoken form was written for the old words.
        text.spoken = is_spoken ? tidy(step.at("spoken")) : text.forms == before.forms ? before.spoken : "";
        const auto& sources = languages.front().second->texts;
        if (is_spoken)
            text.stamp = before.stamp;
        else if (own != languages.begin() && sources.contains(key))
            text.stamp = stamp_for(text, sources.at(key));
        write(file, {{key, text}});
        edit_.only_rewords = edit_.only_rewords && !text.forms.empty();
        edit_.texts.emplace_back(language->tag, key, std::move(text));
    }

    void change_element(const std::string& op, const Json& step) {
        const std::string file = step.at("file");
        const std::vector<std::size_t> path = step.at("path");
        XmlEditor editor = open(file);
        // A place in the file means something only in the version that the page saw.
        if ((!path.empty() || op != "set") && step.at("version") != *change_of(file).expected)
            throw conflict(file);
        const Element* parent = nullptr;
        const Element* element = &editor.root();
        for (const std::size_t index : path) {
            parent = element;
            element = &parent->children.at(index);
        }
        if (op == "set" || op == "words") {
            const std::string value = tidy(step.at("value"));
            const std::string now =
                op == "set" ? attribute_of(*element, checked_name(step.at("name"))) : element->text;
            if (now != tidy(step.at("was")) && now != value)
                throw conflict(file);
            if (op == "set")
                editor.set_attribute(*element, checked_name(step.at("name")), value);
            else
                editor.set_contents(*element, markup::escaped(value));
        } else if (op == "add") {
            editor.add_children(*element, nullptr,
                                {xml_from(step.at("element"), std::string(2 * (path.size() + 1), ' '))});
        } else if (op == "remove" && parent != nullptr) {
            editor.remove(*element);
        } else if (op == "swap" && parent != nullptr && step.at("other") != path.back()) {
            editor.swap(*element, parent->children.at(step.at("other").get<std::size_t>()));
        } else {
            throw bad_request(cited(op) + " is not a step of an edit");
        }
        change_of(file).bytes = editor.bytes();
    }

    const Workspace& workspace_;
    const Catalogue& catalogue_;
    std::map<std::string, FileChange> changes_;
    Edit edit_;
    bool forgets_ = false;
};

} // namespace

Edit plan_edit(const Json& steps, const Workspace& workspace, const Catalogue& catalogue) {
    Planner planner(workspace, catalogue);
    for (const Json& step : steps)
        planner.take(step);
    return planner.finish();
}

} // namespace senet::studio
