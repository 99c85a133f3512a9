#include "kiosk/exhibit/board/board_view.hpp"

#include "kiosk/exhibit/board/large_throw.hpp"
#include "kiosk/exhibit/board/markings.hpp"
#include "kiosk/exhibit/board/narration.hpp"
#include "kiosk/exhibit/board/pieces.hpp"
#include "kiosk/exhibit/board/squares.hpp"
#include "kiosk/exhibit/board/way.hpp"

#include <algorithm>

namespace senet {
namespace {

class BoardDrawer {
public:
    BoardDrawer(Canvas& canvas, const BoardRoom& room, const LiveBoard& board, const Match& match,
                const BoardOptions& options)
        : canvas_(canvas), board_(board), rules_(match.rules()), options_(options),
          place_(room, room_for_numbers(canvas)), position_(board.shown_position(match)) {
        const Beat* beat = board.timeline().beat();
        const Selection& selection = board.selection();
        if (beat != nullptr) {
            preview_ = beat->previewed;
        } else if (options.choosing) {
            moves_ = match.moves();
            preview_ = match.move_from(selection.held() ? selection.held()->from : selection.chosen());
            if (!options.foretelling) {
                std::ranges::transform(moves_, moves_.begin(), steps_of);
                preview_ = preview_ ? std::optional(steps_of(*preview_)) : std::nullopt;
            }
        }
    }

    void draw() {
        const PieceScene pieces{position_, board_.timeline().beat(), board_.timeline().progress(),
                                board_.selection(), preview_ ? preview_->from : no_move};
        const Position still = pieces.standing();
        SquareLooks looks;
        for (Square square = first_square; square <= last_square; ++square)
            looks.at(square) = {glaze_of(square), still.at(square), is_on_the_way(square)};

        draw_box(canvas_, place_);
        draw_tiles(canvas_, place_, looks);
        draw_gate(canvas_, place_, preview_ && preview_->ends_on(off_board));
        add_gate_target();
        draw_path_marks(canvas_, place_);
        const std::size_t lines = canvas_.mark();
        const std::optional<Move>& last = board_.last_move();
        if (last && !preview_ && still.pieces == last->after.pieces)
            draw_trail(canvas_, place_, *last, options_.lit != 0 ? Ink::water : Ink::ebony);
        draw_defences(canvas_, place_, still, rules_);
        draw_signs(canvas_, place_, looks, rules_);
        draw_rings();
        draw_pieces(canvas_, place_, pieces);
        if (preview_)
            draw_preview(canvas_, place_, *preview_, moves_.empty() ? Ink::ivory : Ink::ebony);
        draw_marks();
        std::vector<Contents> numbers = draw_numbers(canvas_, place_, looks, lines);
        for (Square square = first_square; square <= last_square; ++square)
            add_target(square, std::move(numbers.at(square)));
        if (options_.pointed != 0)
            point_at(options_.pointed);
        draw_throw_on_board(canvas_, place_, board_);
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

    bool is_on_the_way(Square square) const {
        return preview_ && (preview_->ends_on(square) || std::ranges::count(preview_->path, square) > 0);
    }

    /// Gold is only for what to touch now, so it is not for the computer's choice, nor for where a house will
    /// send the piece.
    Glaze glaze_of(Square square) const {
        if (preview_ && moves_.empty() && (square == preview_->from || preview_->ends_on(square)))
            return Glaze::told;
        if (preview_ && (square == preview_->from || square == preview_->landing))
            return square == preview_->from ? Glaze::gold : Glaze::landing;
        if (!preview_ && options_.shining && can_move(square))
            return Glaze::gold;
        const bool matters = options_.lit == 0 || holds(options_.lit | position_.occupied(), square) ||
                             (preview_ && preview_->ends_on(square));
        return matters ? Glaze::plain : Glaze::quiet;
    }

    /// Once a piece is chosen, the others that can move stand in a ring.
    void draw_rings() {
        for (const Move& move : moves_) {
            if (!preview_ || !options_.shining || move.from == preview_->from)
                continue;
            const Rect piece = place_.piece(move.from);
            const std::size_t start = canvas_.mark();
            canvas_.add(piece.part(-piece.w * 0.03F, piece.h * 0.62F, piece.w * 1.06F, piece.h * 0.42F))
                .showing("states/ring", Fit::stretch);
            place_.face(canvas_, start, move.side, place_.tile(move.from));
        }
    }

    /// Beside the count of the last hop, and from the side of the player who must touch.
    void point_at(Square square) {
        const Rect tile = place_.tile(square);
        const std::size_t start = canvas_.mark();
        draw_pointer(canvas_, {tile.x + tile.w * 0.8F, tile.y + tile.h * 0.72F}, board_.waited());
        place_.face(canvas_, start, position_.turn, tile);
    }

    void add_gate_target() {
        const bool open = preview_ && preview_->ends_on(off_board);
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

    /// The item that stands for a square and its number.
    void add_target(Square square, Contents contents) {
        using Targets = BoardOptions::Targets;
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

Box position_for_speech(const Words& words, const Position& position, Player cones) {
    return blank().known_as(
        {.id = "position", .label = describe_pieces(words, position, cones), .announced = true});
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

} // namespace senet
