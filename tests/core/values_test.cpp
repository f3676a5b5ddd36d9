#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <numeric>

#include "core/counting.hpp"
#include "core/hash.hpp"
#include "core/json.hpp"
#include "core/random.hpp"
#include "core/sorting.hpp"
#include "core/time.hpp"
#include "support/errors.hpp"

namespace orrery {
namespace {

RC_GTEST_PROP(Sorting, AgreesWithTheStandardStableSort, (std::vector<std::string> words)) {
    std::vector<std::string> expected = words;
    std::ranges::stable_sort(expected, std::greater{}, &std::string::size);
    sort_stably(words, std::greater{}, &std::string::size);
    RC_ASSERT(words == expected);
}

enum class Mood : std::uint8_t { calm, cross };
BOOST_DESCRIBE_ENUM(Mood, calm, cross)

struct Sample {
    std::int8_t small = 0;
    std::uint64_t large = 0;
    double real = 0;
    Mood mood{};
    std::optional<Vec3> place;
    std::vector<std::string> words;
    Table<int> counts;
    Id id{};
};
BOOST_DESCRIBE_STRUCT(Sample, (), (small, large, real, mood, place, words, counts, id))

TEST(Json, WritesEachKindOfField) {
    Sample sample{-5, 18446744073709551615U, 0.1, Mood::cross, Vec3{1, 2, -0.0}, {"a\"b"}};
    sample.counts["z"] = 1;
    sample.counts["a"] = 2;
    const std::string text = R"({"small":-5,"large":18446744073709551615,"real":0.1,"mood":"cross",)"
                             R"("place":[1,2,-0.0],"words":["a\"b"],"counts":{"z":1,"a":2},"id":null})";
    EXPECT_EQ(to_json(sample), text);
    EXPECT_EQ(hash_value(from_json<Sample>(text)), hash_value(sample));
}

RC_GTEST_PROP(Json, AnyFiniteNumberReadsBackBitForBit, (std::uint64_t noise)) {
    const auto value = std::bit_cast<double>(scramble(noise));
    RC_PRE(std::isfinite(value));
    RC_ASSERT(std::bit_cast<std::uint64_t>(from_json<double>(to_json(value))) == scramble(noise));
}

TEST(Json, NamesTheKeyAtFault) {
    const auto read = [](std::string_view more) {
        return from_json<Sample>(fmt::format(R"({{"small":1,"large":1,"real":1,"mood":"calm",{}}})", more));
    };
    EXPECT_BAD_INPUT(read(R"("small":128)"), "small: expected a whole number from -128 to 127, found 128");
    EXPECT_BAD_INPUT(read(R"("large":-1)"), "large: expected a whole number from 0");
    EXPECT_BAD_INPUT(read(R"("mood":"clam")"), "mood: 'clam' is not a choice; did you mean 'calm'?");
    EXPECT_BAD_INPUT(read(R"("word":[])"), "word: unknown key; did you mean 'words'?");
    EXPECT_BAD_INPUT(read(R"("words":["a",2])"), "words.1: expected text, found 2");
    EXPECT_BAD_INPUT(read(R"("place":[1,2])"), "place: expected a list of 3, found a list of 2");
    EXPECT_BAD_INPUT(from_json<Sample>("{}"), "the key 'small' is missing");
    EXPECT_BAD_INPUT(from_json<Sample>(std::string(100000, '[')), "nested");
    EXPECT_EQ(from_json<std::string>('"' + std::string(100, '[') + '"').size(), 100U);
}

TEST(Hash, TellsWhereOneListItemEndsAndTheNextBegins) {
    EXPECT_NE(hash_value(Sample{.words = {"ab", "c"}}), hash_value(Sample{.words = {"a", "bc"}}));
}

TEST(Layer, ACopyDoesNotSeeLaterEdits) {
    for (const std::size_t size : {10U, 3'000'000U}) {
        Layer<int> layer(size);
        layer.edit().back() = 1;
        const Layer<int> copy = layer;
        EXPECT_EQ(copy.view().data(), layer.view().data());
        layer.edit().back() = 2;
        EXPECT_EQ(copy[size - 1], 1);
        EXPECT_EQ(layer[0], 0);
        EXPECT_NE(hash_value(copy), hash_value(layer));
    }
}

TEST(Time, CountsFromNoonOnTheFirstDayOf2000) {
    EXPECT_EQ(parse_date("2000-01-01"), -43200);
    // Julian day 2440422.5, against 2451545.0.
    EXPECT_EQ(parse_date("1969-07-20"), -11122.5 * 86400);
    EXPECT_EQ(format_date(-43201), "1999-12-31");
    for (const char* bad : {"2026-02-30", "1900-02-29", "2026-1-1", "0000-01-01", "", "20x6-01-01"})
        EXPECT_BAD_INPUT(parse_date(bad), "is not a date");
}

TEST(Time, ReadsDurations) {
    EXPECT_EQ(parse_duration("1y"), 31'557'600);
    EXPECT_EQ(parse_duration("0.75d"), 64'800);
    for (const char* bad : {"", "d", "soon", "5", "nand", "infy"})
        EXPECT_BAD_INPUT(parse_duration(bad), "not a duration");
    EXPECT_BAD_INPUT(parse_duration("-1y"), "negative");
    EXPECT_BAD_INPUT(parse_duration("1e300y"), "limit");
}

RC_GTEST_PROP(Time, TheNextMultipleIsTheFirstOneLater, (int instant)) {
    const Seconds cadence = *rc::gen::inRange(1, 1000);
    const Seconds next = next_multiple(instant, cadence);
    RC_ASSERT(next % cadence == 0 && next > instant && next - cadence <= instant);
}

TEST(Stream, ForksIgnoreWhatWasDrawn) {
    Stream stream("seed");
    const std::uint64_t before = stream.fork("rivers").bits();
    stream.bits();
    EXPECT_EQ(stream.fork("rivers").bits(), before);
    EXPECT_NE(stream.fork("biomes").bits(), before);
    EXPECT_NE(stream.fork(1).fork(2).bits(), stream.fork(2).fork(1).bits());
    // The first output of SplitMix64 from the seed 0.
    EXPECT_EQ(scramble(0x9e3779b97f4a7c15), 0xe220a8397b1dcdafU);
}

TEST(Stream, DrawsHaveTheRightShape) {
    constexpr int draws = 60000;
    Stream stream("shape");
    std::array<int, 6> faces{};
    double sum = 0;
    double squares = 0;
    for (int i = 0; i < draws; ++i) {
        ++faces.at(stream.below(6));
        const double x = stream.normal();
        sum += x;
        squares += x * x;
    }
    for (const int count : faces) EXPECT_NEAR(count, 10000, 400);
    EXPECT_NEAR(sum / draws, 0, 0.02);
    EXPECT_NEAR(squares / draws, 1, 0.03);
}

RC_GTEST_PROP(Counting, SharesAddUpAndAreWithinOneOfExact, ()) {
    const Count total = *rc::gen::inRange<Count>(0, 1'000'000'000'000);
    const auto weights =
        *rc::gen::nonEmpty(rc::gen::container<std::vector<Count>>(rc::gen::inRange<Count>(1, 1000)));
    const auto shares = apportion(total, weights);
    RC_ASSERT(std::reduce(shares.begin(), shares.end()) == total);
    const Count sum = std::reduce(weights.begin(), weights.end());
    for (std::size_t i = 0; i < shares.size(); ++i)
        RC_ASSERT(std::abs(shares[i] * sum - total * weights[i]) < sum);
}

TEST(Counting, CarriesRemaindersAndCatchesOverflow) {
    double remainder = 0;
    Count total = 0;
    for (int month = 0; month < 80; ++month) total += carry_over(0.125, remainder);
    EXPECT_EQ(total, 10);
    EXPECT_THROW(checked_add(std::numeric_limits<Count>::max(), 1), std::overflow_error);
    EXPECT_THROW(carry_over(1e19, remainder), std::overflow_error);
}

}  // namespace
}  // namespace orrery
