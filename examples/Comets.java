// A Comets bot: it turns to lead the nearest comet, and fires once it is lined up.
// npx arcade-tui bot comets/arcade --run "java Comets.java" --watch
import java.io.*;
import java.util.*;
import java.util.regex.*;

public class Comets {
    static Map<?, ?> rules;

    public static void main(String[] args) throws IOException {
        BufferedReader input = new BufferedReader(new InputStreamReader(System.in, "UTF-8"));
        for (String line = input.readLine(); line != null; line = input.readLine()) {
            Map<?, ?> message = Json.parse(line);
            if (message.get("type").equals("start")) rules = (Map<?, ?>) message.get("rules");
            // System.out is for answers only. Print anything else to System.err.
            if (message.get("type").equals("state")) {
                System.out.println("{\"keys\":\"" + keysFor((Map<?, ?>) message.get("state")) + "\"}");
            }
        }
    }

    static String keysFor(Map<?, ?> state) {
        // Between Voyage's waves, take the first upgrade.
        if (state.get("offer") != null) return "A";
        Object ship = state.get("ship");
        // Voyage's meteors land where the ship was, so fly out of the ring.
        Object meteor = state.get("meteor");
        if (ship != null && meteor != null && range(ship, meteor) < number(meteor, "radius")) return "U";
        List<?> comets = (List<?>) state.get("comets");
        if (ship == null || comets.isEmpty()) return "";

        Object comet = Collections.min(comets, Comparator.comparingDouble(each -> range(ship, each)));
        double frames = range(ship, comet) / number(rules.get("shot"), "speed");
        double x = gap(ship, comet, "x", "width") + (number(comet, "vx") - number(ship, "vx")) * frames;
        double y = gap(ship, comet, "y", "height") + (number(comet, "vy") - number(ship, "vy")) * frames;
        double turn = Math.IEEEremainder(Math.atan2(x, y) - number(ship, "angle"), 2 * Math.PI);
        if (Math.abs(turn) > 0.06) return turn > 0 ? "L" : "R";
        return frames < number(rules.get("shot"), "lifetime") ? "F" : "";
    }

    static double range(Object from, Object to) {
        return Math.hypot(gap(from, to, "x", "width"), gap(from, to, "y", "height"));
    }

    /** The shortest way along an axis of the field, whose edges wrap. */
    static double gap(Object from, Object to, String axis, String side) {
        return Math.IEEEremainder(number(to, axis) - number(from, axis), number(rules.get("field"), side));
    }

    static double number(Object object, String name) {
        return (Double) ((Map<?, ?>) object).get(name);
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
