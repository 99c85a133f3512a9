#include "kiosk/curator/studio/edit.hpp"

#include "kiosk/curator/studio/leftovers.hpp"
#include "kiosk/curator/studio/refusal.hpp"
#include "kiosk/curator/studio/workspace.hpp"
#include "kiosk/exhibit/content/markup.hpp"
#include "kiosk/museum/load/language_editor.hpp"
#include "kiosk/museum/load/locations.hpp"
#include "kiosk/museum/load/shipped.hpp"
#include "kiosk/museum/load/spelling.hpp"
#include "kiosk/museum/load/tags.hpp"
#include "kiosk/museum/state/paths.hpp"

#include <algorithm>

namespace senet::studio {
namespace {

using namespace reading;

constexpr std::string_view declaration = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n";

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
    Planner(Catalogue& planned, Translating& translating) : planned_(planned), translating_(translating) {}

    void take(const Json& step) {
        const std::string op = step.at("op");
        if (step.contains("file"))
            check_name(step.at("file"));
        if (op == "text")
            set_text(step, planned_, translating_);
        else if (op == "confirm")
            confirm(derived_named(step.at("what")), step.at("language"), tidy(step.at("key")), planned_);
        else if (op == "language")
            add_language(canonical_tag(step.at("tag").get<std::string>()));
        else if (op == "create")
            create(step.at("file"), std::string(declaration) + xml_from(step.at("element"), "") + '\n');
        else if (op == "delete")
            remove_file(step);
        else if (op == "light-theme")
            write(step.at("file"),
                  read_file(shipped_locations().assets / "themes" / "light.xml").value_or(""));
        else
            change_element(op, step);
    }

private:
    void check_name(const std::string& file) const {
        if (!is_plain_path(file))
            throw bad_request(file + " is not a name in the content folder");
        path_within(planned_.folder(), file);
    }

    static Derived derived_named(const std::string& name) {
        const auto* found = std::ranges::find(derived_names.all, name);
        return all_derived.at(found - derived_names.all.begin());
    }

    /// What cannot be read back, as when it has grown past the limit, is not written.
    void write(const std::string& file, const std::string& bytes) {
        planned_.apply({{file, bytes}});
        if (planned_.sheets().contains(file))
            return;
        const std::vector<Problem> problems = parse_source(bytes, file, std::nullopt).problems.sorted();
        throw bad_request(problems.empty() ? file + " is not a content file" : to_text(problems.front()));
    }

    void create(const std::string& file, const std::string& bytes) {
        if (planned_.files().contains(file))
            throw conflict(file);
        write(file, bytes);
    }

    void remove_file(const Json& step) {
        const std::string file = step.at("file");
        if (step.contains("version") &&
            (!planned_.sheets().contains(file) || step.at("version") != planned_.sheets().at(file)->version))
            throw conflict(file);
        planned_.apply({{file}});
    }

    void add_language(const std::string& tag) {
        if (!is_tag(tag) || planned_.language(tag) != nullptr)
            throw Refused(400, "language", tag);
        std::vector<Language> others;
        for (const Language* language : planned_.languages())
            others.push_back({.tag = language->tag, .order = language->order});
        const std::string file = "languages/" + tag + ".xml";
        // `pt-BR` and `zh` are other names for languages that we ship.
        const std::string shipped = shipped_tag_for(tag);
        if (shipped.empty() || likely_tag(shipped) != likely_tag(tag))
            return create(file, new_language_file(tag, others));
        Problems none;
        XmlEditor editor =
            XmlEditor::open(shipped_files().at("languages/" + shipped + ".xml"), {none, file}).value();
        editor.set_attribute(editor.root(), "tag", tag);
        create(file, editor.bytes());
    }

    void change_element(const std::string& op, const Json& step) {
        const std::string file = step.at("file");
        const std::vector<std::size_t> path = step.at("path");
        if (!planned_.sheets().contains(file))
            throw conflict(file);
        const Sheet& sheet = *planned_.sheets().at(file);
        XmlEditor editor(*sheet.source.document, sheet.source.bytes);
        // A place in the file means something only in the version that the page saw.
        if ((!path.empty() || op != "set") && step.at("version") != sheet.version)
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
        write(file, editor.bytes());
    }

    Catalogue& planned_;
    Translating& translating_;
};

} // namespace

Edit plan_edit(const Json& steps, Catalogue& planned, Translating& translating) {
    const Catalogue before = planned;
    Edit edit;
    Planner planner(planned, translating);
    bool renames = false;
    std::set<std::string> written;
    for (const Json& step : steps) {
        planner.take(step);
        const std::string op = step.at("op");
        if (op == "text" || op == "confirm")
            written.insert(edit.texts.emplace(step.at("language"), tidy(step.at("key"))).first->second);
        const Language* language =
            op == "text" ? planned.language(step.at("language").get<std::string>()) : nullptr;
        edit.only_rewords =
            edit.only_rewords && language != nullptr && language->texts.contains(tidy(step.at("key")));
        renames = renames || (op == "set" && step.at("name") == "id");
    }
    // A format's name is found by its id, and must outlast a new one that is being typed.
    if (!edit.only_rewords && !renames)
        for (const std::string& key : remove_leftovers(before, planned, written))
            edit.texts.emplace("", key);
    if (planned.languages().size() < before.languages().size() &&
        std::ranges::none_of(steps, [](const Json& step) { return step.at("op") == "delete"; }))
        throw bad_request("the language's file would pass its limit of size");
    return edit;
}

} // namespace senet::studio
