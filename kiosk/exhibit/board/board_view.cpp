#include "kiosk/exhibit/board/board_view.hpp"

#include "kiosk/exhibit/board/houses.hpp"
#include "kiosk/exhibit/board/narration.hpp"
#include "kiosk/exhibit/ui/layout/text_box.hpp"

#include <algorithm>

namespace senet {
namespace {

enum class Glaze : std::uint8_t { plain, quiet, movable, chosen, landing };

const char* art_of(Glaze glaze, Square square) {
    switch (glaze) {
    case Glaze::quiet:
        return "pieces/square-quiet";
    case Glaze::movable:
        return "states/movable";
    case Glaze::chosen:
        return "states/selected";
    case Glaze::landing:
        return "states/target";
    case Glaze::plain:
        break;
    }
    return holds(marked_squares, square) ? "pieces/square-house"
           : square % 2 == 1             ? "pieces/square-light"
                                         : "pieces/square-deep";
}

Box numeral(const Canvas& canvas, int number, Ink ink) {
    return text(canvas.words.literal(std::to_string(number)),
                {.size = TypeSize::small, .ink = ink, .bold = true, .align = Align::start})
        .unmirrored();
}

Size room_for_numbers(const Canvas& canvas) {
    const Box widest = numeral(canvas, 20, Ink::ebony);
    const float width = widest.widths(canvas).natural * 1.04F;
    return {width, widest.height(canvas, width)};
}

class BoardDrawer {
public:
    BoardDrawer(Canvas& canvas, const BoardRoom& room, const LiveBoard& board, const Match& match,
                const BoardOptions& options)
        : canvas_(canvas), board_(board), rules_(match.rules()), options_(options),
          place_(room, room_for_numbers(canvas)), position_(board.shown_position(match)), still_(position_) {
        const Beat* beat = board.timeline().beat();
        const Selection& selection = board.selection();
        if (beat != nullptr) {
            preview_ = beat->previewed;
        } else if (options.choosing) {
            moves_ = match.moves();
            preview_ = match.move_from(selection.held() ? selection.held()->from : selection.chosen());
        }
        if (beat != nullptr && beat->moves_a_piece()) {
            still_.pieces[index_of(beat->side)] &= ~only(beat->origin);
            if (beat->kind == Beat::Kind::swap)
                still_.pieces[index_of(rival_of(beat->side))] &= ~only(beat->from);
        }
    }

    void draw() {
        draw_box(canvas_, place_);
        for (Square square = first_square; square <= last_square; ++square)
            draw_square(square);
        draw_gate();
        draw_path_marks(canvas_, place_);
        const std::optional<Move>& last = board_.last_move();
        if (last && !preview_ && still_.pieces == last->after.pieces)
            draw_trail(canvas_, place_, *last, options_.lit != 0 ? Ink::gold_edge : Ink::ebony);
        for (const Side side : both_sides)
            draw_ropes(canvas_, place_, safe(still_.of(side), rules_) & ~barriers(still_.of(side)));
        draw_pieces(canvas_, place_, board_, position_, preview_ ? preview_->from : no_move);
        for (const Side side : both_sides)
            draw_walls(canvas_, place_, still_.of(side), side);
        if (preview_)
            draw_preview(canvas_, place_, *preview_);
        draw_marks();
        for (Square square = first_square; square <= last_square; ++square)
            draw_number(square);
        if (options_.pointed != 0)
            draw_pointer(canvas_, place_.foot(options_.pointed), board_.waited());
        suggest();
    }

private:
    bool can_move(Square square) const {
        return std::any_of(moves_.begin(), moves_.end(),
                           [square](const Move& move) { return move.from == square; });
    }

    bool is_landing(Square square) const {
        return std::any_of(moves_.begin(), moves_.end(),
                           [square](const Move& move) { return move.ends_on(square); });
    }

    Glaze glaze_of(Square square) const {
        if (preview_ && square == preview_->from)
            return Glaze::chosen;
        if (preview_ && preview_->ends_on(square))
            return Glaze::landing;
        if (options_.shining && can_move(square))
            return Glaze::movable;
        const bool matters = options_.lit == 0 || holds(options_.lit | position_.occupied(), square);
        return matters ? Glaze::plain : Glaze::quiet;
    }

    void draw_square(Square square) {
        const Glaze glaze = glaze_of(square);
        const House* house = house_on(square);
        const Rect tile = place_.tile(square);
        if (canvas_.aids.high_contrast && glaze <= Glaze::quiet)
            canvas_.add(tile).shaped(Shape::tile, glaze == Glaze::quiet ? Ink::ebony
                                                  : house != nullptr    ? Ink::ivory
                                                                        : Ink::faience);
        else
            canvas_.add(tile).showing(art_of(glaze, square), Fit::stretch);
        if (house == nullptr)
            return;

        Item& sign = canvas_.add(place_.sign(square, still_.at(square).has_value())).showing(house->sign);
        if (glaze == Glaze::quiet)
            sign.tinted(Ink::faience).posed({.opacity = 0.4F});
        else if (glaze >= Glaze::chosen)
            sign.tinted(Ink::water);
        // A dot for each square still to go.
        const float dot = std::min(20 * place_.scale(), (tile.w - place_.number(square).w - 16) / 3.4F);
        for (int index = 0; index < throw_to_leave(square, rules_); ++index)
            canvas_.add(tile.part(tile.w - 4 - (dot + 2) * (index + 1), 6, dot, dot))
                .shaped(Shape::disc, is_dark(glaze) ? Ink::water : Ink::heading);
    }

    static bool is_dark(Glaze glaze) { return glaze != Glaze::plain && glaze != Glaze::movable; }

    void draw_gate() {
        const bool open = preview_ && preview_->ends_on(off_board);
        canvas_.add(place_.room.gate).showing(open ? "scenes/gate-open" : "scenes/gate");
        if (options_.targets == BoardOptions::Targets::none)
            return;
        Item& item = canvas_.add(place_.square(off_board));
        item.id = id_of(off_board);
        item.label = {canvas_.words("say.off")};
        item.contents.art = open ? "scenes/gate-open" : "scenes/gate";
        item.rank = Rank::last;
        if (is_landing(off_board))
            item.action = action::TouchSquare{off_board};
    }

    /// Whether a piece or a sign may stand under the square's number, which then needs a ground of its own.
    bool is_crowded(Square square) const {
        const Rect number = place_.number(square);
        const bool tight = number.w + number.h > place_.tile(square).w * 0.62F || place_.room.shared;
        // The trail back from the water cuts across the corner of its square.
        const auto& last = board_.last_move();
        if (last && last->has(Event::Kind::sank) && last->landing == square)
            return true;
        return tight && (still_.at(square) || holds(marked_squares, square));
    }

    // The number is drawn late, so that nothing hides it, and the square's item stands for it.
    void draw_number(Square square) {
        using Targets = BoardOptions::Targets;
        const bool dark = is_dark(glaze_of(square));
        const std::size_t start = canvas_.mark();
        Box number = numeral(canvas_, square, dark ? Ink::ivory : Ink::ebony);
        if (is_crowded(square))
            number = number.padded(3, 0).on(Shape::tile, dark ? Ink::heading : Ink::ivory).padded(-3, 0);
        number = number.shrunk(Align::start).unmirrored();
        number.place(canvas_, place_.number(square));
        const Look& figures = canvas_.since(start).back().look;
        Contents contents{figures.text, figures.block};
        if (place_.room.shared) {
            const std::size_t far = canvas_.mark();
            number.place(canvas_, place_.number(square));
            canvas_.turn_round(far, place_.square(square));
            // Upside down, each of these looks like the other.
            if (square == 6 || square == 9)
                underline(square, dark ? Ink::ivory : Ink::ebony);
        }

        Item& item = canvas_.add(place_.square(square));
        item.id = id_of(square);
        item.contents = std::move(contents);
        if (options_.targets == Targets::none)
            return;
        item.label = label_of(square);
        const bool own = position_.at(square) == position_.turn && !moves_.empty();
        const bool first = options_.targets == Targets::every_square || can_move(square);
        item.rank = first ? Rank::first : own ? Rank::early : Rank::last;
        if (first || position_.at(square) || holds(marked_squares, square) || is_landing(square))
            item.action = action::TouchSquare{square};
    }

    std::vector<Phrase> label_of(Square square) const {
        std::vector<Phrase> brief;
        for (const Move& move : moves_)
            if (move.from == square && canvas_.aids.brief)
                for (const Line& line : brief_lines(move))
                    brief.push_back(line.in(canvas_.words));
        return brief.empty() ? describe_square(canvas_.words, position_, square, moves_, rules_) : brief;
    }

    void underline(Square square, Ink ink) {
        const Rect number = place_.number(square);
        const Rect line = number.part(0, number.h * 0.9F, number.w / 2, 3);
        canvas_.add(line).shaped(Shape::fill, ink);
        canvas_.add(line).shaped(Shape::fill, ink);
        canvas_.turn_round(canvas_.mark() - 1, place_.square(square));
    }

    void draw_marks() {
        const auto badge = [&](Square square, const char* art) {
            const Rect tile = place_.tile(square);
            const float side = 62 * place_.scale();
            canvas_.add(tile.part(tile.w - side + 4, place_.room.shared ? -4 : tile.h - side + 4, side, side))
                .showing(art);
        };
        for (const Square square : listed(board_.selection().marks()))
            badge(square, "states/refused");
        for (const Square square : listed(options_.ticked))
            badge(square, "states/well-done");
        if (board_.playing() || board_.selection().shake() < 1)
            canvas_.keep_moving();
    }

    // The hand points at the landing. The keys stay on the piece, which plays when it is selected again.
    void suggest() {
        if (options_.pointed != 0)
            canvas_.suggest(id_of(options_.pointed));
        if (preview_ && !moves_.empty() && (options_.pointed == 0 || preview_->ends_on(options_.pointed)))
            canvas_.set_first_choice(id_of(preview_->from));
        else if (!moves_.empty() && options_.pointed == 0)
            canvas_.set_first_choice(id_of(moves_.front().from));
    }

    Canvas& canvas_;
    const LiveBoard& board_;
    const RuleSet& rules_;
    const BoardOptions& options_;
    BoardGeometry place_;
    Position position_;
    /// The same, without the pieces in the air.
    Position still_;
    /// The moves that a visitor can choose from, and the one that is shown.
    std::vector<Move> moves_;
    std::optional<Move> preview_;
};

} // namespace

std::string id_of(Square square) {
    return square == off_board ? "off" : "square:" + std::to_string(square);
}

void draw_board(Canvas& canvas, const BoardRoom& room, const LiveBoard& board, const Match& match,
                const BoardOptions& options) {
    BoardDrawer(canvas, room, board, match, options).draw();
}

void draw_pointer(Canvas& canvas, Point tip, double waited) {
    constexpr double beckon_seconds = 2.4;
    float bob = 0;
    if (!canvas.aids.reduced_motion && waited < beckon_seconds) {
        bob = 14 * arch(static_cast<float>(std::fmod(waited, 0.8) / 0.8));
        canvas.keep_moving();
    }
    constexpr float size = 0.62F;
    canvas.add({tip.x - 40 * size, tip.y + bob - 18, 110 * size, 130 * size}).showing("states/pointer");
}

Box small_board(const Move& move) {
    return drawing({420, 140}, [move](Canvas& canvas, Rect area) {
        const Rect squares = largest_within(area.inset(10, 8), 10.F / 3);
        const BoardGeometry place(
            {squares, {squares.right() - 10, squares.bottom() - squares.h / 3, 20, squares.h / 3}}, {});
        canvas.add(squares.inset(-6, -6)).shaped(Shape::tile, Ink::ebony);
        for (Square square = first_square; square <= last_square; ++square) {
            const Rect tile = place.square(square).inset(1.5F, 1.5F);
            const bool rests = !move.is_lost_turn() && square == move.rest;
            canvas.add(tile).showing(art_of(rests                 ? Glaze::landing
                                            : square == move.from ? Glaze::movable
                                                                  : Glaze::plain,
                                            square),
                                     Fit::stretch);
            if (const auto owner = move.before.at(square))
                canvas.add(tile).showing(by_side(*owner, "pieces/cone", "pieces/spool"));
            else if (const House* house = house_on(square); house != nullptr && !rests)
                canvas.add(tile.inset(4, 4)).showing(house->sign);
        }
        if (move.is_lost_turn())
            return;
        const Point tail = place.square(move.from).centre();
        const Point head = place.square(move.rest).centre();
        const Point middle = between(tail, head, 0.5F);
        const float side = squares.h / 3;
        canvas.add_path(Shape::arrow, Ink::gold,
                        {between(tail, middle, 0.25F),
                         {middle.x + (head.x == tail.x ? side : 0), middle.y - side * 0.7F},
                         head});
    });
}

} // namespace senet
