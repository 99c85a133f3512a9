#include "engine/rules/notation.hpp"

#include <iterator>
#include <sstream>
#include <vector>

namespace senet {
namespace {

constexpr std::size_t row_length = 10;
constexpr std::string_view example = "SCSCSCSCSC/........../.......... C CS";

std::vector<std::string> words_of(std::string_view text) {
    std::istringstream words{std::string(text)};
    return {std::istream_iterator<std::string>(words), {}};
}

/// The text in quotes, cut short and with only printable ASCII, so that a message stays one line.
std::string cited(std::string_view text) {
    constexpr std::size_t longest = 40;
    std::string shown = "\"";
    for (const char letter : text.substr(0, longest))
        shown += letter >= ' ' && letter <= '~' ? letter : '?';
    return shown + (text.size() > longest ? "...\"" : "\"");
}

std::optional<Side> side_of(char letter) {
    if (letter == 'C' || letter == 'c')
        return Side::cones;
    if (letter == 'S' || letter == 's')
        return Side::spools;
    return std::nullopt;
}

void read_board(std::string_view board, Position& position) {
    Square square = first_square;
    for (int row = 1; row <= 3; ++row) {
        const auto slash = board.find('/');
        if ((slash == std::string_view::npos) != (row == 3))
            throw NotationError("the board needs three rows joined by \"/\", as in " + std::string(example));
        const std::string_view cells = board.substr(0, slash);
        if (const auto odd = cells.find_first_not_of(".CScs"); odd != std::string_view::npos)
            throw NotationError("row " + std::to_string(row) + " holds " + cited(cells.substr(odd, 1)) +
                                "; a square is C (cone), S (spool) or a full stop (empty)");
        if (cells.size() != row_length)
            throw NotationError("row " + std::to_string(row) + " has " + std::to_string(cells.size()) +
                                " squares; it needs 10");
        for (const char cell : cells) {
            if (const auto side = side_of(cell))
                position.pieces[index_of(*side)] |= only(square);
            ++square;
        }
        board.remove_prefix(row == 3 ? board.size() : slash + 1);
    }
}

void read_opening(std::string_view sides, Position& position) {
    if (sides == "-")
        return;
    for (const char letter : sides) {
        const auto side = side_of(letter);
        if (!side || position.opening[index_of(*side)])
            throw NotationError("the sides yet to make their first throw must be CS, C, S or -, not " +
                                cited(sides));
        position.opening[index_of(*side)] = true;
    }
}

void require_possible(const Position& position, const RuleSet& rules) {
    if (const Squares restless = position.occupied() & ~resting_squares(rules))
        throw NotationError("impossible position: no piece ever rests on square " +
                            std::to_string(lowest(restless)));
    for (const Side side : both_sides)
        if (count(position.of(side)) > most_pieces)
            throw NotationError("impossible position: " + std::to_string(count(position.of(side))) +
                                (side == Side::cones ? " cones" : " spools") +
                                "; a side has at most 5 pieces");
    if (position.occupied() == 0)
        throw NotationError("impossible position: there are no pieces on the board");
}

} // namespace

Position parse_position(std::string_view text, const RuleSet& rules) {
    const auto words = words_of(text);
    if (words.size() != 3)
        throw NotationError("a position has three parts (the board, the side to throw, the sides yet to "
                            "throw), as in " +
                            std::string(example) + "; found " + std::to_string(words.size()));
    Position position;
    read_board(words[0], position);
    const auto turn = words[1].size() == 1 ? side_of(words[1][0]) : std::nullopt;
    if (!turn)
        throw NotationError("the side to throw must be C or S, not " + cited(words[1]));
    position.turn = *turn;
    read_opening(words[2], position);
    require_possible(position, rules);
    return position;
}

Position parse_open_position(std::string_view text, const RuleSet& rules) {
    const Position position = parse_position(text, rules);
    if (const auto winner = position.winner())
        throw NotationError(std::string("the game is already over: the ") +
                            (*winner == Side::cones ? "cones" : "spools") + " have no pieces on the board");
    return position;
}

Throw parse_throw(std::string_view text, const RuleSet& rules) {
    if (text.size() == 1 && rules.throws.has(text[0] - '0'))
        return text[0] - '0';
    const std::string known = "a throw is " + to_text(rules.throws);
    if (text == std::to_string(rules.throws.spare_face))
        throw NotationError("a throw of " + std::string(text) + " has no value; " + known);
    throw NotationError(known + ", not " + cited(text));
}

Situation parse_situation(std::string_view text, const RuleSet& rules) {
    const auto words = words_of(text);
    if (words.size() != 4)
        throw NotationError("expected a position and a throw in four parts, as in " + std::string(example) +
                            " 3; found " + std::to_string(words.size()));
    return {parse_open_position(words[0] + ' ' + words[1] + ' ' + words[2], rules),
            parse_throw(words[3], rules)};
}

char letter_of(Side side) {
    return side == Side::cones ? 'C' : 'S';
}

std::string to_text(const Position& position) {
    std::string text;
    for (Square square = first_square; square <= last_square; ++square) {
        const auto side = position.at(square);
        text += side ? letter_of(*side) : '.';
        if (square % 10 == 0)
            text += square == last_square ? ' ' : '/';
    }
    text += letter_of(position.turn);
    text += ' ';
    for (const Side side : both_sides)
        if (position.opening[index_of(side)])
            text += letter_of(side);
    return text.back() == ' ' ? text + '-' : text;
}

std::string to_text(const Throws& throws) {
    std::string text;
    for (const Throw value : throws.values)
        text += (text.empty() ? "" : value == throws.values.back() ? " or " : ", ") + std::to_string(value);
    return text;
}

std::string moves_as_text(const Situation& situation, const RuleSet& rules) {
    const auto& [position, value] = situation;
    std::string text;
    for (const Square from : listed(movable(position, value, rules)))
        text += (text.empty() ? "" : "; ") + std::to_string(from) + "=" +
                to_text(after(position, from, value, rules));
    return text.empty() ? "pass=" + to_text(after(position, no_move, value, rules)) : text;
}

} // namespace senet
