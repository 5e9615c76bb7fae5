package driver;

import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.MemberReferenceTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreePathScanner;
import com.sun.source.util.Trees;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;

/** The names that a method or a class refers to, itself or through its private methods. */
final class Uses extends TreePathScanner<Void, Void> {
  private final Trees trees;
  private final Set<Element> found;

  private Uses(Trees trees, Set<Element> found) {
    this.trees = trees;
    this.found = found;
  }

  /** A member of another object, as in `frame.score()`, counts only as a use of its class. */
  static Set<String> of(Element user, List<? extends Element> ownMembers, Trees trees) {
    Set<Element> found = new HashSet<>();
    new Uses(trees, found).lookIn(user);
    Set<String> names = new TreeSet<>();
    for (Element used : found) {
      if (ownMembers.contains(used) || used instanceof TypeElement) {
        names.add(nameOf(used));
      } else if (used.getKind() == ElementKind.METHOD) {
        names.add(nameOf(used.getEnclosingElement()));
        if (used.getModifiers().contains(Modifier.STATIC)) {
          names.add(nameOf(used));
        }
      }
    }
    return names;
  }

  /** A private field is "this.score", so that it is never taken for the method score(). */
  static String nameOf(Element element) {
    boolean isHidden = element.getKind() == ElementKind.FIELD && isPrivate(element);
    return (isHidden ? "this." : "") + element.getSimpleName();
  }

  static boolean isPrivate(Element element) {
    return element.getModifiers().contains(Modifier.PRIVATE);
  }

  @Override
  public Void visitIdentifier(IdentifierTree node, Void nothing) {
    note();
    return super.visitIdentifier(node, nothing);
  }

  @Override
  public Void visitMemberSelect(MemberSelectTree node, Void nothing) {
    note();
    return super.visitMemberSelect(node, nothing);
  }

  @Override
  public Void visitMemberReference(MemberReferenceTree node, Void nothing) {
    note();
    return super.visitMemberReference(node, nothing);
  }

  private void lookIn(Element element) {
    TreePath path = trees.getPath(element);
    if (path != null) {
      scan(path, null);
    }
  }

  private void note() {
    Element used = trees.getElement(getCurrentPath());
    if (used != null && found.add(used) && used.getKind() == ElementKind.METHOD && isPrivate(used)) {
      new Uses(trees, found).lookIn(used);
    }
  }
}
