// A Herding Cats bot: it puts the dog where the cats, if they all fled, would end on the fewest squares.
// npx arcade-tui bot cats/clowder --run "java Cats.java" --games 200
import java.io.*;
import java.util.*;
import java.util.regex.*;

public class Cats {
    public static void main(String[] args) throws IOException {
        BufferedReader input = new BufferedReader(new InputStreamReader(System.in, "UTF-8"));
        for (String line = input.readLine(); line != null; line = input.readLine()) {
            Map<?, ?> message = Json.parse(line);
            // System.out is for answers only. Print anything else to System.err.
            if (message.get("type").equals("state")) {
                System.out.println("{\"square\":" + squareFor((Map<?, ?>) message.get("state")) + "}");
            }
        }
    }

    static int squareFor(Map<?, ?> state) {
        int size = ((Double) state.get("size")).intValue();
        List<Integer> cats = squares(state.get("cats"));
        return Collections.min(squares(state.get("legal")), Comparator.comparingDouble(dog -> spread(cats, dog, size)));
    }

    static double spread(List<Integer> cats, int dog, int size) {
        Set<Integer> landings = new HashSet<>();
        for (int cat : cats) landings.add(flee(cat, dog, size));
        // A cat that the dog lands on jumps anywhere, which is worse than one more square.
        return landings.size() + (cats.contains(dog) ? 1.5 : 0);
    }

    /** Where a cat goes on a roll of 1 to 3: a step straight away from the dog, unless a wall is in the way. */
    static int flee(int cat, int dog, int size) {
        int column = (cat - 1) % size;
        int row = (cat - 1) / size;
        int x = column + Integer.signum(column - (dog - 1) % size);
        int y = row + Integer.signum(row - (dog - 1) / size);
        return x >= 0 && x < size && y >= 0 && y < size ? y * size + x + 1 : cat;
    }

    static List<Integer> squares(Object array) {
        List<Integer> squares = new ArrayList<>();
        for (Object square : (List<?>) array) squares.add(((Double) square).intValue());
        return squares;
    }

    /** Java has no JSON of its own. This reads objects as Map, arrays as List and numbers as Double. */
    static class Json {
        private static final Pattern TOKEN = Pattern.compile("\"(?:[^\"\\\\]++|\\\\.)*+\"|[-+.\\w]+|[{}\\[\\]]");

        static Map<?, ?> parse(String line) {
            Matcher tokens = TOKEN.matcher(line);
            return (Map<?, ?>) value(next(tokens), tokens);
        }

        private static String next(Matcher tokens) {
            tokens.find();
            return tokens.group();
        }

        private static Object value(String token, Matcher tokens) {
            if (token.equals("{")) {
                Map<Object, Object> object = new HashMap<>();
                for (String key = next(tokens); !key.equals("}"); key = next(tokens)) {
                    object.put(value(key, tokens), value(next(tokens), tokens));
                }
                return object;
            }
            if (token.equals("[")) {
                List<Object> array = new ArrayList<>();
                for (String item = next(tokens); !item.equals("]"); item = next(tokens)) array.add(value(item, tokens));
                return array;
            }
            // Escapes are left as they are, since no text that a bot acts on has any.
            if (token.startsWith("\"")) return token.substring(1, token.length() - 1);
            if (token.equals("true") || token.equals("false")) return Boolean.valueOf(token);
            return token.equals("null") ? null : Double.valueOf(token);
        }
    }
}
