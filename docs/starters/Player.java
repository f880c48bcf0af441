import java.util.Scanner;

/** A Nim player. To have it marked:  robonim judge Player.java */
public class Player {
    /**
     * Returns how many marbles to take from a pile of this size.
     *
     * A move takes from 1 to half the pile, rounded down. A lone marble may be taken.
     * Whoever takes the last marble loses.
     */
    static int choose(int pile) {
        // Taking 1 is always legal, but it seldom wins. Put your own strategy here.
        return 1;
    }

    public static void main(String[] args) {
        int pile = new Scanner(System.in).nextInt();
        System.out.println(choose(pile));
    }
}
