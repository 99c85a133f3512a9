#include "kiosk/museum/load/keys.hpp"

#include "kiosk/exhibit/content/key_names.hpp"
#include "kiosk/museum/load/encoding.hpp"
#include "kiosk/museum/load/spelling.hpp"

#include <cctype>
#include <map>

namespace senet::reading {

std::string normal_key_name(std::string name) {
    static const std::map<std::string, std::string> aliases{
        {"return", "enter"}, {"esc", "escape"}, {"spacebar", "space"}};
    std::erase(name, ' ');
    if (name.empty())
        return name;
    const std::string small = aliases.contains(lower(name)) ? aliases.at(lower(name)) : lower(name);
    for (const std::string_view common : common_key_names)
        if (lower(common) == small)
            return std::string(common);
    if (small.starts_with("numpad") && name.size() == 7)
        name = small;
    name[0] = static_cast<char>(std::toupper(static_cast<unsigned char>(name[0])));
    return name;
}

std::optional<std::string_view> key_name_meant(const std::string& name) {
    // What is printed on Spanish, French, German and other keyboards, and what people call the keys.
    static const std::map<std::string_view, std::string_view> labels{
        {"Space", "espacio barraespaciadora espace barred'espace leertaste spazio espaço مسافة"},
        {"Enter", "intro entrar entrée entree eingabe invio"},
        {"Escape", "échap echap"},
        {"Tab", "tabulador tabulation tabulator"},
        {"Backspace", "retroceso retourarrière rücktaste"},
        {"Delete", "del supr suprimir suppr entf canc"},
        {"Insert", "ins insertar inser einfg"},
        {"Home", "inicio début origine pos1"},
        {"End", "fin ende fine"},
        {"PageUp", "pgup repág repag pagepréc bildauf"},
        {"PageDown", "pgdn avpág avpag pagesuiv bildab"},
        {"Left", "izquierda flechaizquierda gauche flèchegauche links arrowleft leftarrow ←"},
        {"Right", "derecha flechaderecha droite flèchedroite rechts arrowright rightarrow →"},
        {"Up", "arriba flechaarriba haut flèchehaut oben arrowup uparrow ↑"},
        {"Down", "abajo flechaabajo bas flèchebas unten arrowdown downarrow ↓"},
        {"Plus", "+"},
        {"Minus", "-"},
        {"Shift_L", "shift mayús maj"},
        {"Control_L", "ctrl control strg"},
        {"Alt_L", "alt"}};
    for (const auto& [key, words] : labels)
        for (const std::string& word : split(words, " "))
            if (word == folded(name))
                return key;
    return nearest(name, common_key_names);
}

} // namespace senet::reading
