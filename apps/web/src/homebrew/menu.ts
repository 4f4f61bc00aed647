/** For a menu that acts on a choice, and then shows its prompt again. */
export function acting(act: (value: string) => void): (event: { currentTarget: HTMLSelectElement }) => void {
  return ({ currentTarget: menu }) => {
    const { value } = menu
    menu.value = ''
    if (value !== '') act(value)
  }
}
