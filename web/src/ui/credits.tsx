function Link({ href, children }: { href: string; children: string }) {
  return (
    <a href={href} target="_blank" rel="noopener noreferrer">
      {children}
    </a>
  );
}

export function Credits() {
  return (
    <p class="credits">
      Icons by the artists of <Link href="https://game-icons.net/about.html#authors">game-icons.net</Link>,
      recoloured (<Link href="https://creativecommons.org/licenses/by/3.0/">CC BY 3.0</Link>). Set in Alegreya
      and Cinzel Decorative (<Link href="/licences.txt">Open Font Licence</Link>).
    </p>
  );
}
