#include "kiosk/app/board/board_view.hpp"

#include "kiosk/ui/widgets.hpp"

namespace senet {
namespace {

enum class Glaze : std::uint8_t { plain, quiet, movable, chosen, landing };

std::string tile_of(Square square) {
    if (holds(marked_squares, square))
        return "pieces/square-house";
    return square % 2 == 1 ? "pieces/square-light" : "pieces/square-deep";
}

std::string sign_of(Square square) {
    return "pieces/house-" + std::to_string(square);
}

class BoardDrawer {
public:
    BoardDrawer(Canvas& canvas, const LiveBoard& table, const Match& match, const BoardOptions& options)
        : canvas_(canvas), table_(table), match_(match), options_(options), place_(canvas),
          position_(shown_position(table, match)) {
        const Beat* beat = table.timeline().beat();
        if (beat != nullptr && beat->kind == Beat::Kind::preview && table.toss()) {
            previewed_ = beat->origin;
            value_ = table.toss()->value;
        } else if (beat == nullptr && options.choosing) {
            movable_ = match.movable();
            previewed_ =
                table.selection().held() ? table.selection().held()->from : table.selection().chosen();
            value_ = match.pending().value_or(0);
        }
        if (previewed_ != 0) {
            const Move move = move_of(position_, previewed_, value_);
            landing_ = move.landing;
            rest_ = move.rest;
        }
        still_ = position_;
        if (beat != nullptr && beat->kind >= Beat::Kind::hop) {
            still_.pieces[index_of(beat->side)] &= ~only(beat->origin);
            if (beat->kind == Beat::Kind::swap)
                still_.pieces[index_of(rival_of(beat->side))] &= ~only(beat->from);
        }
    }

    void draw() {
        const std::size_t start = canvas_.mark();
        canvas_.add(place_.box()).showing("ornament/box", Fit::stretch);
        if (options_.lit != 0 || canvas_.aids.high_contrast)
            canvas_.add(place_({156, 360, 1608, 458})).shaped(Shape::fill, "ebony-light");
        for (Square square = first_square; square <= last_square; ++square)
            draw_square(square);
        canvas_.add(place_.box()).showing("ornament/path-marks", Fit::stretch);
        draw_doorway();
        draw_trail();
        for (const Side side : both_sides)
            draw_defences(still_.of(side), side);
        draw_pieces(canvas_, place_, table_, position_, previewed_);
        draw_preview();
        for (Square square = first_square; square <= last_square; ++square)
            draw_number(square);
        draw_marks();
        canvas_.fix(start);
    }

private:
    Glaze glaze_of(Square square) const {
        if (square == previewed_)
            return Glaze::chosen;
        if (square == landing_ || square == rest_)
            return Glaze::landing;
        if (options_.shining && holds(movable_, square))
            return Glaze::movable;
        const bool matters = options_.lit == 0 || holds(options_.lit | position_.occupied(), square);
        return matters ? Glaze::plain : Glaze::quiet;
    }

    void draw_square(Square square) {
        const Glaze glaze = glaze_of(square);
        const bool house = holds(marked_squares, square);
        Item& tile = canvas_.add(place_.square(square));
        if (canvas_.aids.high_contrast && glaze <= Glaze::quiet) {
            tile.shaped(Shape::tile, glaze == Glaze::quiet ? "ebony" : house ? "ivory" : "faience");
        } else {
            const std::array<std::string, 5> art{tile_of(square), "pieces/square-quiet", "states/movable",
                                                 "states/selected", "states/target"};
            tile.showing(art.at(static_cast<std::size_t>(glaze)), Fit::stretch);
        }
        if (!house)
            return;
        // A piece would hide the sign, so the sign steps aside.
        const bool taken = still_.at(square).has_value();
        Item& sign = canvas_.add(place_.within(square, taken ? Rect{4, 54, 44, 44} : Rect{34, 38, 100, 100}))
                         .showing(sign_of(square));
        if (glaze == Glaze::quiet)
            sign.tinted("faience").posed({.opacity = 0.4F});
        else if (glaze >= Glaze::chosen)
            sign.tinted("water");
    }

    bool is_landing(Square square) const {
        for (const Square from : listed(movable_))
            if (move_of(position_, from, value_).ends_on(square))
                return true;
        return false;
    }

    // The number is the square's item: it is drawn last, so that nothing hides it.
    void draw_number(Square square) {
        using Targets = BoardOptions::Targets;
        const Glaze glaze = glaze_of(square);
        const bool light = glaze == Glaze::plain || glaze == Glaze::movable;
        const float shrink = canvas_.pick(1.F, 0.72F);
        Item& item = canvas_.add(place_.square(square)).named("square:" + std::to_string(square));
        item.saying(canvas_.words.literal(std::to_string(square)),
                    {.size = 31 * shrink,
                     .ink = light ? "ebony" : "ivory",
                     .bold = true,
                     .align = canvas_.words.language().right_to_left ? Align::end : Align::start,
                     .grows = !canvas_.portrait()},
                    {9 * shrink, 7 * shrink, 70 * shrink, 36 * shrink});
        if (options_.targets == Targets::none)
            return;
        item.labelled(describe_square(canvas_.words, position_, square,
                                      movable_ != 0 ? match_.moves() : std::vector<Move>{}));
        if (options_.targets == Targets::every_square || holds(movable_, square))
            item.doing({Verb::square, square}, Rank::first);
        else if (position_.at(square) == position_.turn && movable_ != 0)
            item.doing({Verb::square, square}, Rank::early);
        else if (position_.at(square) || holds(marked_squares, square) || is_landing(square))
            item.doing({Verb::square, square}, Rank::last);
    }

    void draw_doorway() {
        const Rect door = place_.within(off_board, {42, 0, 104, 142});
        if (landing_ == off_board)
            canvas_.add(door).showing("states/target", Fit::stretch);
        canvas_.add(door.inset(5, 5)).showing("pieces/home");
        if (options_.targets == BoardOptions::Targets::none)
            return;
        Item& item = canvas_.add(place_.square(off_board)).named("off").labelled({canvas_.words("say.off")});
        if (is_landing(off_board))
            item.doing({Verb::square, off_board}, Rank::last);
    }

    void draw_trail() {
        if (!table_.last_move() || previewed_ != 0 ||
            (table_.playing() && table_.timeline().beat()->kind >= Beat::Kind::hop))
            return;
        const Move& ply = *table_.last_move();
        if (ply.after.pieces != position_.pieces)
            return;
        std::vector<Point> points;
        for (Square square = ply.from; square <= std::min(ply.landing, last_square); ++square)
            points.push_back(place_.point(square, 90, 128));
        const std::string_view ink = options_.lit != 0 ? "gold-edge" : "ebony";
        if (points.size() > 1)
            canvas_.add_path(Shape::dots, ink, std::move(points));
        if (!position_.at(ply.from))
            canvas_.add(place_.piece(ply.from))
                .showing("pieces/" + piece_of(ply.before.turn) + "-outline")
                .tinted(ink)
                .posed({.opacity = 0.4F});
    }

    void draw_defences(Squares pieces, Side side) {
        for (const Square square : listed(pieces)) {
            // Ivory on a pale square is hard to see, so in high contrast a cone stands on black.
            if (canvas_.aids.high_contrast && side == Side::cones && square != previewed_)
                canvas_.add(place_.within(square, {46, 42, 96, 96})).shaped(Shape::tile, "ebony");
        }
        for (const Square square : listed(barriers(pieces))) {
            // A wall stops short at its ends, so that two sides' barriers never read as one.
            const int rightwards = BoardPlace::row_of(square) == 1 ? -1 : 1;
            const float left = holds(pieces, square - rightwards) ? -4 : 12;
            const float right = holds(pieces, square + rightwards) ? 156 : 150;
            canvas_.add(place_.within(square, {left, 0, right - left, 146}))
                .showing("states/wall", Fit::stretch);
        }
        for (const Square square : listed(safe(pieces) & ~barriers(pieces))) {
            const bool with_next =
                holds(pieces, square + 1) && BoardPlace::row_of(square) == BoardPlace::row_of(square + 1);
            const bool with_last =
                holds(pieces, square - 1) && BoardPlace::row_of(square) == BoardPlace::row_of(square - 1);
            if (with_next) {
                const Square left = BoardPlace::row_of(square) == 1 ? square + 1 : square;
                canvas_.add(place_.within(left, {2, 2, 312, 150})).showing("states/protected");
            } else if (!with_last) {
                canvas_.add(place_.within(square, {2, 2, 152, 142})).showing("states/rope");
                canvas_.add(place_.within(square, {2, 92, 50, 50})).showing("states/shield");
            }
        }
    }

    void draw_preview() {
        if (previewed_ == 0)
            return;
        const float scale = place_.scale();
        if (rest_ != off_board && !position_.at(rest_))
            canvas_.add(place_.piece(rest_)).showing("pieces/" + piece_of(position_.turn) + "-ghost");
        for (Square square = previewed_; square < landing_; ++square) {
            const bool last = square + 1 == landing_;
            Point from = place_.point(square, 88, 108);
            Point to = place_.point(square + 1, 88, 108);
            const bool down = std::abs(from.x - to.x) < 1;
            from = square == previewed_ ? between(from, to, 0.22F) : from;
            to = last ? between(to, from, 0.3F) : to;
            const Point middle = between(from, to, 0.5F);
            const Point control =
                down ? Point{middle.x + 90 * scale, middle.y} : Point{middle.x, middle.y - 82 * scale};
            canvas_.add_path(last ? Shape::arrow : Shape::arc, "gold", {from, control, to});
        }
        if (rest_ != landing_) {
            const Point from = place_.point(landing_, 104, 44);
            const Point to = place_.point(rest_, rest_ < landing_ ? 140 : 76, rest_ < landing_ ? 76 : 24);
            const Point control =
                rest_ < landing_ ? Point{from.x, to.y} : Point{(from.x + to.x) / 2, from.y - 190 * scale};
            canvas_.add_path(Shape::arrow, "water", {from, control, to});
        }
        for (Square square = previewed_ + 1; square < landing_; ++square) {
            const float side = canvas_.pick(52.F, 38.F);
            canvas_.add(around(place_.point(square, 88, 108), side, side))
                .shaped(Shape::disc, "lapis")
                .saying(canvas_.words.literal(std::to_string(square - previewed_)),
                        {.size = side * 0.66F, .bold = true, .grows = false});
        }
    }

    void draw_marks() {
        for (const Square square : listed(table_.selection().marks()))
            canvas_.add(place_.within(square, {94, -6, 64, 64})).showing("states/refused");
        for (const Square square : listed(options_.ticked))
            canvas_.add(place_.within(square, {86, -8, 74, 74})).showing("states/well-done");
        if (options_.pointed != 0)
            draw_pointer(canvas_, place_.point(options_.pointed, 108, 76), table_);
        if (table_.selection().shake() < 1)
            canvas_.keep_moving();
    }

    Canvas& canvas_;
    const LiveBoard& table_;
    const Match& match_;
    const BoardOptions& options_;
    BoardPlace place_;
    Position position_;
    /// The same, without the pieces in the air.
    Position still_;
    Squares movable_ = 0;
    Throw value_ = 0;
    /// The move that is previewed: where it starts, lands and comes to rest.
    Square previewed_ = 0;
    Square landing_ = 0;
    Square rest_ = 0;
};

} // namespace

Position shown_position(const LiveBoard& table, const Match& match) {
    return table.playing() ? table.timeline().beat()->position : match.position();
}

void draw_board(Canvas& canvas, const LiveBoard& table, const Match& match, const BoardOptions& options) {
    BoardDrawer(canvas, table, match, options).draw();
    if (table.playing())
        canvas.keep_moving();
    else if (options.choosing)
        canvas.suggest("square:" + std::to_string(table.selection().chosen() != 0 ? table.selection().chosen()
                                                                                  : lowest(match.movable())));
}

void draw_pointer(Canvas& canvas, Point tip, const LiveBoard& table) {
    float bob = 0;
    if (!canvas.aids.reduced_motion && table.waited() < beckon_seconds) {
        bob = 16 * arch(static_cast<float>(std::fmod(table.waited(), 0.8) / 0.8));
        canvas.keep_moving();
    }
    const float size = canvas.pick(0.8F, 0.62F);
    canvas.add_fixed({tip.x - 40 * size, tip.y + bob, 110 * size, 130 * size}).showing("states/pointer");
}

void draw_describe_button(Canvas& canvas) {
    if (!canvas.aids.speech)
        return;
    const Rect rect = canvas.pick({4, 516, 104, 146}, {20, 1444, 140, 140});
    canvas.add_fixed(rect)
        .named("describe")
        .shaped(Shape::button)
        .showing("icons/describe", around({rect.w / 2, rect.h / 2}, 72, 72))
        .tinted("gold")
        .labelled({canvas.words("say.describe")})
        .doing({Verb::describe}, Rank::early);
}

void draw_small_board(Canvas& canvas, Rect area, const Position& position, Square from, Square to) {
    const std::size_t start = canvas.mark();
    const float side = std::floor(std::min((area.w - 16) / 10, (area.h - 16) / 3));
    const Rect board = around(area.centre(), side * 10, side * 3);
    const auto square_at = [&](Square square) {
        return board.part(BoardPlace::column_of(square) * side, BoardPlace::row_of(square) * side, side,
                          side);
    };
    canvas.add(board.inset(-8, -8)).named("figure:turning-point").shaped(Shape::tile, "ebony");
    for (Square square = first_square; square <= last_square; ++square) {
        const Rect rect = square_at(square).inset(1.5F, 1.5F);
        const std::string tile = square == to     ? "states/target"
                                 : square == from ? "states/movable"
                                                  : tile_of(square);
        canvas.add(rect).showing(tile, Fit::stretch);
        if (const auto owner = position.at(square))
            canvas.add(rect).showing("pieces/" + piece_of(*owner));
        else if (holds(marked_squares, square) && square != to)
            canvas.add(rect.inset(4, 4)).showing(sign_of(square));
    }
    if (from != 0 && to != 0) {
        const Point tail = square_at(from).centre();
        const Point head = to == off_board ? Point{board.right() + 14, tail.y} : square_at(to).centre();
        const Point middle = between(tail, head, 0.5F);
        canvas.add_path(Shape::arrow, "gold",
                        {between(tail, middle, 0.25F),
                         {middle.x + (head.x == tail.x ? side : 0), middle.y - side},
                         head});
    }
    canvas.fix_within(start, area);
}

} // namespace senet
