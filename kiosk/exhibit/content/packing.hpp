// Plain values as bytes, the same on every processor. Members follow each other with no names, so the bytes
// are only for a program that was built from the same structs.
#pragma once

#include "engine/rules/rule_set.hpp"
#include "kiosk/exhibit/content/language.hpp"
#include "kiosk/exhibit/content/members.hpp"

#include <bit>
#include <memory>
#include <optional>
#include <ranges>
#include <utility>
#include <variant>

namespace senet {

template <typename Value, template <typename...> typename Template>
inline constexpr bool is_a = false;
template <template <typename...> typename Template, typename... Parts>
inline constexpr bool is_a<Template<Parts...>, Template> = true;

/// A plural rule is stored as its answers below this number. They repeat with every further hundred.
inline constexpr int packed_plurals = 200;
/// Shorter texts, such as `other`, are always written out.
inline constexpr std::size_t shortest_shared_text = 6;

class Packer {
public:
    std::string bytes;

    template <typename Value>
    void put(const Value& value) {
        if constexpr (std::is_integral_v<Value> || std::is_enum_v<Value>) {
            put_number(static_cast<std::uint64_t>(value));
        } else if constexpr (std::is_floating_point_v<Value>) {
            put_number(std::bit_cast<std::uint64_t>(static_cast<double>(value)));
        } else if constexpr (is_a<Value, Number>) {
            put(value.number);
        } else if constexpr (std::is_convertible_v<Value, std::string_view>) {
            put_text(value);
        } else if constexpr (std::is_same_v<Value, std::filesystem::path>) {
            put(value.native());
        } else if constexpr (std::is_same_v<Value, PluralRule>) {
            for (int number = 0; number < packed_plurals; ++number)
                put(value(number));
        } else if constexpr (is_a<Value, std::optional> || is_a<Value, std::shared_ptr>) {
            put(static_cast<bool>(value));
            if (value)
                put(*value);
        } else if constexpr (is_a<Value, std::variant>) {
            put(value.index());
            std::visit([this](const auto& held) { this->put(held); }, value);
        } else if constexpr (is_a<Value, std::pair>) {
            put(value.first);
            put(value.second);
        } else if constexpr (std::ranges::range<Value>) {
            put(value.size());
            for (const auto& element : value)
                put(element);
        } else if constexpr (!std::is_empty_v<Value>) {
            for_each_member(value, [this](const auto& member) { this->put(member); });
        }
    }

private:
    /// Seven bits to a byte, lowest first. The top bit says that more follow.
    void put_number(std::uint64_t number) {
        for (; number >= 0x80; number >>= 7)
            bytes += static_cast<char>(number | 0x80);
        bytes += static_cast<char>(number);
    }

    /// Every language has the same keys, so a text is written once. After that, an odd number says how far
    /// it lies from the last that was repeated, which is small and regular.
    void put_text(std::string_view text) {
        if (text.size() >= shortest_shared_text)
            if (const auto [known, is_new] = places_.emplace(text, places_.size()); !is_new) {
                const std::size_t last = std::exchange(repeated_, known->second);
                return put_number((repeated_ + places_.size() - last) % places_.size() * 2 + 1);
            }
        put_number(text.size() * 2);
        bytes += text;
    }

    std::map<std::string, std::size_t> places_;
    std::size_t repeated_ = 0;
};

class Unpacker {
public:
    explicit Unpacker(std::string_view bytes) : rest_(bytes) {}

    /// Everything has been read, and made sense.
    bool is_done() const { return !failed_ && rest_.empty(); }

    template <typename Value>
    void take(Value& value) {
        if constexpr (std::is_integral_v<Value> || std::is_enum_v<Value>) {
            value = static_cast<Value>(take_number());
        } else if constexpr (std::is_floating_point_v<Value>) {
            value = static_cast<Value>(std::bit_cast<double>(take_number()));
        } else if constexpr (is_a<Value, Number>) {
            take(value.number);
        } else if constexpr (std::is_same_v<Value, std::string_view>) {
            value = take_rule_set_name();
        } else if constexpr (std::is_same_v<Value, std::string> ||
                             std::is_same_v<Value, std::filesystem::path>) {
            value = take_text();
        } else if constexpr (std::is_same_v<Value, PluralRule>) {
            value = [answers = take_plurals()](int number) {
                const unsigned size = number < 0 ? 0U - number : number;
                return answers[size < packed_plurals ? size : 100 + size % 100];
            };
        } else if constexpr (is_a<Value, std::optional>) {
            value = taken<bool>() ? Value(taken<typename Value::value_type>()) : Value();
        } else if constexpr (is_a<Value, std::shared_ptr>) {
            using Held = std::remove_const_t<typename Value::element_type>;
            value = taken<bool>() ? std::make_shared<Held>(taken<Held>()) : nullptr;
        } else if constexpr (is_a<Value, std::variant>) {
            take_alternative(value, take_number());
        } else if constexpr (is_a<Value, std::pair>) {
            take(value.first);
            take(value.second);
        } else if constexpr (std::ranges::range<Value>) {
            take_elements(value);
        } else if constexpr (!std::is_empty_v<Value>) {
            for_each_member(value, [this](auto& member) { this->take(member); });
        }
    }

private:
    template <typename Value>
    Value taken() {
        Value value{};
        take(value);
        return value;
    }

    template <typename Range>
    void take_elements(Range& range) {
        std::size_t size = take_size();
        if constexpr (requires { range.clear(); }) {
            for (range.clear(); size > 0 && !failed_; --size)
                if constexpr (requires { typename Range::mapped_type; })
                    take(range[taken<typename Range::key_type>()]);
                else if constexpr (requires { typename Range::key_type; })
                    range.insert(taken<typename Range::key_type>());
                else
                    take(range.emplace_back());
        } else {
            failed_ = failed_ || size != range.size();
            for (auto& element : range)
                take(element);
        }
    }

    template <std::size_t Index = 0, typename Variant>
    void take_alternative(Variant& variant, std::uint64_t wanted) {
        if constexpr (Index == std::variant_size_v<Variant>)
            failed_ = true;
        else if (wanted == Index)
            variant = taken<std::variant_alternative_t<Index, Variant>>();
        else
            take_alternative<Index + 1>(variant, wanted);
    }

    std::uint64_t take_number() {
        std::uint64_t number = 0;
        for (int shift = 0; shift < 64 && !rest_.empty(); shift += 7) {
            const auto byte = static_cast<unsigned char>(rest_.front());
            rest_.remove_prefix(1);
            number |= std::uint64_t{byte & 0x7FU} << shift;
            if (byte < 0x80)
                return number;
        }
        failed_ = true;
        return 0;
    }

    /// Of something whose parts take a byte or more each.
    std::size_t take_size() {
        const std::uint64_t size = take_number();
        failed_ = failed_ || size > rest_.size();
        return failed_ ? 0 : size;
    }

    std::string_view take_text() {
        const std::uint64_t number = take_number();
        const bool repeats = number % 2 == 1;
        failed_ = failed_ || number / 2 >= (repeats ? texts_.size() : rest_.size() + 1);
        if (failed_)
            return {};
        if (repeats) {
            repeated_ = (repeated_ + number / 2) % texts_.size();
            return texts_[repeated_];
        }
        const std::string_view text = rest_.substr(0, number / 2);
        rest_.remove_prefix(text.size());
        if (text.size() >= shortest_shared_text)
            texts_.push_back(text);
        return text;
    }

    /// A view needs letters that last, so a rule set's name is the only one that can be read.
    std::string_view take_rule_set_name() {
        const auto set = std::ranges::find(rule_sets, take_text(), &RuleSet::name);
        failed_ = failed_ || set == rule_sets.end();
        return failed_ ? museum_rules.name : set->name;
    }

    std::vector<std::string> take_plurals() {
        std::vector<std::string> answers(packed_plurals);
        for (std::string& answer : answers)
            take(answer);
        return answers;
    }

    std::string_view rest_;
    std::vector<std::string_view> texts_;
    std::size_t repeated_ = 0;
    bool failed_ = false;
};

template <typename Value>
std::string pack(const Value& value) {
    Packer packer;
    packer.put(value);
    return std::move(packer.bytes);
}

/// Returns false for bytes of another shape, and `value` is then of no use. Numbers are not checked.
template <typename Value>
bool unpack(std::string_view bytes, Value& value) {
    Unpacker unpacker(bytes);
    unpacker.take(value);
    return unpacker.is_done();
}

} // namespace senet
